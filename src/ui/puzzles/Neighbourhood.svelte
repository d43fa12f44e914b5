<!-- A search through a puzzle, which is too large to draw whole: the board in hand, the way to it and its neighbours. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import { counted } from '../../core/words.ts';
  import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
  import { enterHelp, type BoardProps } from '../boards/board-props.ts';
  import Cross from '../boards/Cross.svelte';
  import Cursor from '../boards/Cursor.svelte';
  import { fillOf } from '../boards/scene.ts';
  import { nameIn } from '../preferences.svelte.ts';
  import { t } from '../../locales/boards.ts';
  import { describeNode, working } from '../../timeline/node-labels.ts';
  import { pictureOf } from '../../timeline/picture.ts';
  import { aroundBoard, alongRoute, ROOM } from './places.ts';
  import SmallBoard from './SmallBoard.svelte';

  const { lane, step, showsLook, ruledOut, pointed, onpoint, onchoose }: BoardProps = $props();
  const puzzle = $derived(lane.board as Puzzle);
  const now = $derived(lane.stateAt(step));
  const fill = $derived(fillOf({ ...pictureOf(lane, step), lane }));
  const isFound = $derived(now.event === 'found');
  const places = $derived(
    isFound
      ? alongRoute(now.outcome!.path)
      : aroundBoard(
          now.node,
          lane.pathTo(now.node, step),
          puzzle.neighbours(now.node, lane.options.order),
          puzzle.goals[0],
        ),
  );
  let hasKeys = $state(false);

  function noteOn(node: Node): string {
    const priorities = lane.layer('priority');
    const score = priorities?.scoreAt(node, step);
    if (score) return working(priorities!, score);
    if (lane.run.settings.estimate) return `h=${lane.run.settings.estimate(node)}`;
    const moves = now.distance(node);
    return moves === undefined ? '' : counted(moves, 'move');
  }

  /** Boards are numbered as they are met, so in a quiz the numbers of those to come would tell. */
  function isNamed(node: Node): boolean {
    const status = now.status(node);
    if (ruledOut) return status === 'active' || status === 'visited';
    return status !== 'unseen' || Boolean(lane.run.frontier?.rounds && lane.ordinalOf(node));
  }

  function onkey({ key }: KeyboardEvent): boolean {
    const nodes = [...new Set(places.map(({ node }) => node))];
    const shift = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
    if (shift) onpoint(nodes.at((nodes.indexOf(pointed ?? now.node) + shift) % nodes.length));
    else if (key === 'Enter') onchoose(pointed ?? now.node);
    return Boolean(shift) || key === 'Enter';
  }
</script>

<div class="board" style:--ratio={ROOM.width / ROOM.height}>
  <svg viewBox="0 0 {ROOM.width} {ROOM.height}" aria-hidden="true">
    {#each places as { node, x, y, side, from, skipped }, i (i)}
      {#if from}
        {const isBelow = $derived(y > from.y + from.side && !isFound)}
        {const [x1, y1] = $derived(
          isBelow ? [from.x, from.y + from.side / 2] : [from.x + from.side / 2, from.y],
        )}
        {const [x2, y2] = $derived(isBelow ? [x, y - side / 2] : [x - side / 2, y])}
        {const isLit = $derived(isFound || (isBelow && showsLook && node === now.neighbour))}
        <line class={{ lit: isLit, skips: skipped }} {x1} {y1} {x2} {y2} />
        <text class="slide" x={(x1 + x2) / 2} y={(y1 + y2) / 2 + (isBelow ? 7 : -5)}>
          {skipped ? (isFound ? '…' : counted(skipped, 'move')) : puzzle.tileMoved(from.node, node)}
        </text>
      {/if}
    {/each}
    {#each places as { node, x, y, side, role }, i (i)}
      {const status = $derived(role === 'goal' ? 'unseen' : now.status(node))}
      <g
        class={[status, role, { lit: node === pointed }]}
        transform="translate({x} {y})"
        role="presentation"
        onpointerenter={(event) => event.pointerType !== 'touch' && onpoint(node)}
        onpointerleave={() => onpoint(undefined)}
        onclick={() => onchoose(node)}
      >
        <rect
          x={-side / 2}
          y={-side / 2}
          width={side}
          height={side}
          rx="6"
          fill={status === 'unseen' ? 'var(--card)' : fill(node)}
        />
        <g transform="scale({side - 12}) translate(-0.5 -0.5)"><SmallBoard {puzzle} {node} /></g>
        <text y={role === 'current' ? -side / 2 - 6 : side / 2 + 14}>
          {#if role === 'goal'}goal{:else}
            <tspan font-weight="700">
              {isNamed(node) ? nameIn(lane, node) : ''}
            </tspan>
            <tspan dx="3">{role === 'neighbour' || role === 'current' ? noteOn(node) : ''}</tspan>
          {/if}
        </text>
        {#if ruledOut?.includes(node)}<Cross x={side / 2} y={-side / 2} radius={9} />{/if}
      </g>
    {/each}
  </svg>
  <Cursor
    label="{t(
      lane.title,
    )}: the board in hand and those around it. Arrow keys move between them. {enterHelp(
      'board',
      ruledOut,
    )}"
    caption={pointed === undefined
      ? ''
      : `${hasKeys || (ruledOut && !isNamed(pointed)) ? puzzle.name(pointed) : nameIn(lane, pointed)}: ${t(describeNode(lane, pointed, step, Boolean(ruledOut)))}`}
    {onkey}
    onfocus={(isIn) => {
      hasKeys = isIn;
      onpoint(isIn ? now.node : undefined);
    }}
  />
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    height: var(--board-height, var(--graph-height, auto));
    max-height: var(--graph-max-height, var(--board-max-height) - 3em);
    aspect-ratio: var(--board-ratio, var(--ratio));
    user-select: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  text {
    fill: var(--ink);
    font-size: 13px;
    text-anchor: middle;
  }
  .slide {
    fill: var(--muted);
    stroke: var(--card);
    stroke-width: 5;
    paint-order: stroke;
  }
  line,
  rect {
    stroke: var(--edge);
    stroke-width: 1.5;
  }
  .skips,
  .waiting > rect {
    stroke-dasharray: 4 3;
  }
  .waiting > rect,
  .active > rect {
    stroke: var(--curve);
  }
  .goal > rect {
    stroke: var(--goal);
    stroke-width: 3;
  }
  line.lit,
  .current > rect,
  .route > rect {
    stroke: var(--current);
    stroke-width: 3;
  }
  .lit > rect {
    stroke: var(--pointed);
    stroke-width: 4;
  }
</style>
