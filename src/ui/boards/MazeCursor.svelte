<!-- The keyboard's way about a maze, and the caption of the cell that is pointed at. -->
<script lang="ts">
  import { DIRECTIONS } from '../../core/direction.ts';
  import { isRough, WALL } from '../../worlds/maze/cells.ts';
  import type { Grid } from '../../worlds/maze/grid.ts';
  import { nameOn } from '../preferences.svelte.ts';
  import { t } from '../../locales/boards.ts';
  import { describeNode } from '../../timeline/node-labels.ts';
  import { enterHelp, type BoardProps } from './board-props.ts';
  import Cursor from './Cursor.svelte';
  import type { BoardEditor } from './editor.ts';
  import { ARROWS } from './pointing.ts';

  interface Props {
    board: BoardProps;
    grid: Grid;
    editor: BoardEditor | undefined;
    moreHelp?: string;
  }
  const { board, grid, editor, moreHelp = '' }: Props = $props();
  const { lane, step, ruledOut, pointed, onpoint, onchoose } = $derived(board);
  let hasKeys = $state(false);

  const caption = $derived.by(() => {
    if (pointed === undefined || (editor && !hasKeys)) return '';
    const role = pointed === grid.start ? ' (start)' : grid.isGoal(pointed) ? ' (goal)' : '';
    if (grid.terrain(pointed) === WALL) return `${nameOn(grid, pointed)}: wall`;
    const sides = DIRECTIONS.filter(
      (side) => grid.isThin && hasKeys && grid.step(pointed, side) === undefined,
    );
    const walls = sides.length > 0 ? `; walls ${sides.join(', ')}` : '';
    const cost = isRough(grid.terrain(pointed)) ? `; costs ${grid.terrain(pointed)} to enter` : '';
    return `${nameOn(grid, pointed)}${role}: ${editor ? 'open' : t(describeNode(lane, pointed, step, Boolean(ruledOut)))}${cost}${walls}`;
  });

  function onkey(event: KeyboardEvent): boolean {
    const cursor = pointed ?? lane.run.nodeAt(step);
    const direction = ARROWS[event.key];
    if (editor?.key(event, cursor)) onpoint(cursor);
    else if (direction) onpoint(grid.beside(cursor, direction) ?? cursor);
    else if (event.key === 'Enter') {
      onchoose(cursor);
      onpoint(cursor);
    } else return false;
    return true;
  }
</script>

<Cursor
  label={`${t(lane.title)} board, ${grid.width} columns by ${grid.height} rows. Arrow keys move between cells. ${editor?.keyHelp ?? enterHelp('cell', ruledOut)}${moreHelp}`}
  {caption}
  {onkey}
  onfocus={(isIn) => {
    hasKeys = isIn;
    onpoint(isIn ? (editor ? grid.start : lane.run.nodeAt(step)) : undefined);
  }}
/>
