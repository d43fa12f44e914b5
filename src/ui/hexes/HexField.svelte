<!-- The cat's board, which turns pointers and keys into cells. The children are drawn over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Node } from '../../core/problem.ts';
  import { t } from '../../locales/boards.ts';
  import type { Users } from '../../timeline/scene/ends.ts';
  import { fieldOf } from '../../timeline/scene/hex/field.ts';
  import { WAY } from '../../timeline/scene/maze/paths.ts';
  import type { Scene } from '../../timeline/scene/scene-data.ts';
  import type { Hexes } from '../../worlds/hex/hexes.ts';
  import { roleOf } from '../boards/board-props.ts';
  import Cursor from '../boards/Cursor.svelte';
  import { ARROWS, nearestCell } from '../boards/pointing.ts';
  import SceneView from '../boards/SceneView.svelte';
  import { nameOn, preferences } from '../preferences.svelte.ts';

  interface Props {
    board: Hexes;
    /** A search on the board. Without one, the cells are bare. */
    scene?: Scene;
    users?: Users;
    isTrapped?: boolean;
    /** What Enter does, for a screen reader. */
    keyHelp: string;
    pointed: Node | undefined;
    describe: (cell: Node) => string;
    onpoint: (cell: Node | undefined) => void;
    onchoose: (cell: Node) => void;
    children?: Snippet;
  }
  const props: Props = $props();
  const { board, isTrapped = false, pointed, describe, onpoint, onchoose } = $derived(props);
  const { naming } = $derived(preferences.current);
  const scene = $derived(props.scene ?? fieldOf(board, { naming, pointed, isTrapped }));
  let hasKeys = $state(false);
  const caption = $derived.by(() => {
    if (pointed === undefined || !(hasKeys || props.scene)) return '';
    const status = board.blocked.has(pointed) ? t('hexBoard.blocked') : describe(pointed);
    return t('hexBoard.caption', {
      name: nameOn(board, pointed),
      role: roleOf(board, pointed, props.users ?? []),
      status,
    });
  });

  function withCell({ target }: Event, use: (cell: Node) => void): void {
    const name = (target as Element).closest<SVGElement>('[data-cell]')?.dataset.cell;
    if (name) use(board.node(name));
  }

  function onkey({ key }: KeyboardEvent): boolean {
    const cursor = pointed ?? board.start;
    const direction = ARROWS[key];
    if (direction) {
      const [{ x, y }, way] = [board.point(cursor), WAY[direction]];
      onpoint(nearestCell({ x: x + way.x, y: y + way.y }, board));
    } else if (key === 'Enter' || key === ' ') onchoose(cursor);
    else return false;
    return true;
  }
</script>

<div class="board scene-box" style:--ratio={scene.view.width / scene.view.height}>
  <SceneView
    {scene}
    overflow="visible"
    onpointerover={(event) => event.pointerType !== 'touch' && withCell(event, onpoint)}
    onpointerleave={() => hasKeys || onpoint(undefined)}
    onclick={(event) => withCell(event, onchoose)}
  >
    <g pointer-events="none">{@render props.children?.()}</g>
  </SceneView>
  <Cursor
    label={t('hexBoard.label', { width: board.width, height: board.height, help: props.keyHelp })}
    {caption}
    {onkey}
    bind:hasKeys
    onfocus={(isIn) => onpoint(isIn ? board.start : undefined)}
  />
</div>

<style>
  .board {
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .board :global(.cell) {
    cursor: pointer;
  }
  @media (prefers-reduced-motion: no-preference) {
    .board :global(.cat) {
      transition: transform 0.25s ease-in-out;
    }
    .board :global(.hop) {
      animation: hop 0.25s ease-in-out;
    }
    .board :global(.blocked) {
      animation: drop 0.18s ease-out;
    }
  }
  @keyframes hop {
    50% {
      translate: 0 -0.25px;
    }
  }
  @keyframes drop {
    from {
      scale: 0.6;
    }
  }
</style>
