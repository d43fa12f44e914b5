<!-- A maze with too many cells for an element each. It pans, zooms and follows the search. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { RoomGrid } from '../../../carvers/room-grid.ts';
  import type { Node } from '../../../core/problem.ts';
  import type { Point } from '../../../worlds/cell-names.ts';
  import type { Grid } from '../../../worlds/maze/grid.ts';
  import { shortcutKey } from '../../common/shortcut-key.ts';
  import { watchVisibility } from '../../common/watch-visibility.ts';
  import { theme } from '../../theme.svelte.ts';
  import { msg } from '../../../locales/boards.ts';
  import { gridAt } from '../../../timeline/scene/maze/carving.ts';
  import { chooseAndPoint, type BoardProps } from '../board-props.ts';
  import type { BoardEditor } from '../editor.ts';
  import Frame from '../Frame.svelte';
  import MazeCursor from '../MazeCursor.svelte';
  import { centre, WAY } from '../../../timeline/scene/maze/paths.ts';
  import { ARROWS } from '../pointing.ts';
  import { nearestOpen } from './nearest-open.ts';
  import { Camera, isWithin, keepsInView, middleOf } from './camera.svelte.ts';
  import { Gestures, takesFinger } from './gestures.ts';
  import Layers from './Layers.svelte';
  import ZoomButtons from './ZoomButtons.svelte';

  const HELP = [msg('largeBoard.keyHelp')];
  /** The share of the view that a key pans. */
  const PAN = 0.25;
  /** Following from the whole board zooms in to this many cells across. */
  const FOLLOWED_CELLS = 32;

  const { board, editor }: { board: BoardProps; editor: BoardEditor | undefined } = $props();
  const { lane, step, pointed, ruledOut } = $derived(board);
  const maze = $derived(lane.board as Grid);
  const { width, height } = $derived(maze);
  // Carving the grid of one step takes as long as the board is large, so it waits until it is read.
  const exact = $derived(gridAt(lane, step));

  const camera = $derived(Camera.of(board.player, width, height));
  const current = $derived(centre(maze, lane.run.nodeAt(step)));
  let followed: Point | undefined;
  const middle = $derived.by(() => {
    if (!camera.follows) followed = undefined;
    else if (!followed || !keepsInView(camera.viewAbout(followed), current)) followed = current;
    return followed ?? camera.centre;
  });
  const view = $derived(camera.viewAbout(middle));
  const isAsking = $derived(ruledOut !== undefined);
  // A question is about the cells around the search, so a close view must go there.
  $effect(() => {
    if (isAsking) untrack(() => (camera.follows = camera.zoom > 1));
  });

  const room = $state({ width: 0, height: 0 });
  $effect(() => {
    if (room.width > 0 && room.height > 0) camera.roomRatio = room.width / room.height;
  });

  let isNear = $state(false);
  let hasKeys = $state(false);
  // Pointing at a passage of a carving must not slide off to a room.
  const cellAt = (at: Point, leeway: number): Node =>
    nearestOpen(at, maze, maze instanceof RoomGrid ? 0 : leeway);
  const gestures = new Gestures(() => ({
    camera,
    view,
    editor,
    point(at, leeway) {
      hasKeys = false;
      board.onpoint(cellAt(at, editor ? 0 : leeway));
    },
    choose: (at, leeway) => chooseAndPoint(board, cellAt(at, leeway)),
  }));

  function press(key: string): boolean {
    const anchor = hasKeys && pointed !== undefined ? centre(maze, pointed) : undefined;
    if (key === '+' || key === '=') camera.zoomBy(2, view, anchor);
    else if (key === '-') camera.zoomBy(1 / 2, view, anchor);
    else if (key === '0') camera.zoomBy(0, view);
    else if (key.toUpperCase() !== 'F') return false;
    else if (camera.follows) camera.moveTo(middleOf(view));
    else {
      if (camera.zoom === 1) camera.zoomBy(Math.max(2, width / FOLLOWED_CELLS), view);
      camera.follows = true;
    }
    return true;
  }

  function onkeydown(event: KeyboardEvent, frame: Element): void {
    const target = event.target as Element;
    if (event.defaultPrevented || target.closest('dialog, select, input:not([type=range])')) return;
    const direction = ARROWS[shortcutKey(event)];
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    hasKeys = frame.contains(target) && target.matches('[role=application]');
    // The board that has the focus answers, or else the player's first.
    const owner =
      target.closest('.board') ?? (event.currentTarget as Element).querySelector('.board');
    if (owner !== frame) return;
    if (direction && (event.ctrlKey || event.metaKey) && camera.zoom > 1) {
      const [{ x, y }, way] = [middleOf(view), WAY[direction]];
      camera.moveTo({ x: x + way.x * view.width * PAN, y: y + way.y * view.height * PAN });
    } else if (isChord || !press(shortcutKey(event))) return;
    event.preventDefault();
  }

  function listen(surface: HTMLElement): () => void {
    const frame = surface.parentElement!;
    const player = surface.closest<HTMLElement>('.player') ?? frame;
    const stops = [
      on(surface, 'wheel', gestures.wheel, { passive: false }),
      on(player, 'keydown', (event) => onkeydown(event, frame), { capture: true }),
      on(
        frame,
        'focusin',
        ({ target }) => (hasKeys = (target as Element).matches('[role=application]')),
      ),
      on(frame, 'focusout', () => (hasKeys = false)),
      watchVisibility(surface, '50%', (is) => (isNear = is)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  // The keyboard's cursor takes the view with it.
  $effect(() => {
    if (pointed === undefined) return;
    const at = centre(maze, pointed);
    untrack(() => hasKeys && !isWithin(view, at) && camera.moveTo(at));
  });
</script>

<div class="large-board">
  <Frame grid={maze} {view}>
    {#snippet children(cellSize)}
      <Layers
        {board}
        {view}
        {cellSize}
        isEdited={Boolean(editor)}
        isInSight={isNear || theme.isPrinting}
      />
      <div
        class={[
          'surface',
          {
            zoomed: camera.zoom > 1,
            edited: editor,
            drawn: editor && takesFinger(editor, cellSize),
          },
        ]}
        role="presentation"
        onpointerdown={gestures.down}
        onpointermove={gestures.move}
        onpointerup={gestures.up}
        onlostpointercapture={gestures.cancel}
        onpointerleave={(event) => event.pointerType !== 'touch' && board.onpoint(undefined)}
        oncontextmenu={(event) => editor && event.preventDefault()}
        onclick={gestures.click}
        {@attach listen}
      ></div>
      <MazeCursor {board} grid={pointed === undefined ? maze : exact} {editor} moreHelp={HELP} />
      <div class="gauge" bind:clientWidth={room.width} bind:clientHeight={room.height}></div>
    {/snippet}
  </Frame>
  <ZoomButtons {camera} onkey={press} />
</div>

<style>
  .large-board {
    --axis-size: max(10.5px, 0.75em);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    column-gap: 4px;
    width: 100%;
    min-height: var(--board-min-height);
    max-height: var(--board-max-height);
  }
  /* As large as the board could be, if it had the shape of its room. */
  .gauge {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(100cqw - var(--axis-left) - 2px);
    height: calc(100cqh - var(--axis-top) - 2px);
    translate: -50% -50%;
    visibility: hidden;
  }
  /* On the whole board, one finger scrolls the page and two zoom. */
  .surface {
    position: absolute;
    inset: 0;
    touch-action: pan-x pan-y;
  }
  .zoomed {
    cursor: grab;
    touch-action: none;
  }
  .edited {
    cursor: crosshair;
  }
  .drawn {
    touch-action: none;
  }
</style>
