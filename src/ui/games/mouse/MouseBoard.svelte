<!-- The maze with the mouse in it. A swipe steers; while editing, a click adds or removes a wall. -->
<script lang="ts">
  import type { Node } from '../../../core/problem.ts';
  import { t } from '../../../locales/games.ts';
  import type { Point } from '../../../worlds/cell-names.ts';
  import { WALL } from '../../../worlds/maze/cells.ts';
  import Frame from '../../boards/Frame.svelte';
  import {
    centre,
    pose,
    rulingPath,
    terrainPath,
    WAY,
  } from '../../../timeline/scene/maze/paths.ts';
  import { nearestCell, pointOf } from '../../boards/pointing.ts';
  import { nameOn } from '../../preferences.svelte.ts';
  import { swipeFrom } from '../gestures.ts';
  import GranarySprite from './GranarySprite.svelte';
  import MouseSprite from './MouseSprite.svelte';
  import type { MouseSession } from './mouse-session.svelte.ts';

  const SMALLEST_SPRITE = 20;

  const { session, cursor }: { session: MouseSession; cursor: Node | undefined } = $props();
  const maze = $derived(session.game.maze);
  const { mouse, heading } = $derived(session.game);
  const granary = $derived(nameOn(maze, maze.goals[0]));
  let swipeStart: Point | undefined;

  function onpointerdown(event: PointerEvent & { currentTarget: Element }): void {
    swipeStart = { x: event.clientX, y: event.clientY };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    const direction = swipeStart && swipeFrom(swipeStart, event);
    if (!direction) return;
    swipeStart = { x: event.clientX, y: event.clientY };
    session.step(direction);
  }
</script>

<Frame
  grid={maze}
  takesTouch
  description={t('mouseGame.board', { width: maze.width, height: maze.height, granary })}
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (swipeStart = undefined)}
  onclick={(event) =>
    session.isEditing && session.toggleCell(nearestCell(pointOf(event, maze), maze))}
>
  {#snippet children(cellSize)}
    {const scale = $derived(Math.max(1, SMALLEST_SPRITE / cellSize))}
    <svg viewBox="0 0 {maze.width} {maze.height}">
      <circle class="start" r="0.2" style:transform={pose(centre(maze, maze.start))} />
      <path class="walls" d={terrainPath(maze, WALL)} />
      {#if session.isEditing}<path class="ruling" d={rulingPath(maze)} />{/if}
      {#each maze.goals as goal (goal)}
        <GranarySprite transform={pose(centre(maze, goal), undefined, scale)} />
      {/each}
      <MouseSprite transform={pose(centre(maze, mouse), WAY[heading], scale)} />
      {#if cursor !== undefined}
        <rect
          class="cursor"
          x="-0.5"
          y="-0.5"
          width="1"
          height="1"
          style:transform={pose(centre(maze, cursor))}
        />
      {/if}
    </svg>
  {/snippet}
</Frame>

<style>
  svg {
    overflow: visible;
  }
  .start {
    fill: var(--start);
  }
  .walls {
    fill: var(--wall);
    stroke: var(--wall);
    stroke-width: 0.03;
  }
  .ruling,
  .cursor {
    fill: none;
    stroke: #8890a466;
    vector-effect: non-scaling-stroke;
  }
  .cursor {
    stroke: var(--current);
    stroke-width: 3px;
  }
</style>
