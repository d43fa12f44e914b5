<!-- A lane's graph, which turns pointers and keys into nodes, or into edits if the page has an editor. -->
<script lang="ts" module>
  import { onDemand } from '../common/on-demand.svelte.ts';

  const tags = onDemand('graphs/tags.ts', () => import('./tags.ts'));
</script>

<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import { amount } from '../../core/words.ts';
  import type { Point } from '../../worlds/cell-names.ts';
  import type { Graph } from '../../worlds/graph/graph.ts';
  import { msg, t } from '../../locales/boards.ts';
  import { partsOf, type Part } from '../../locales/format.ts';
  import { inOrder } from '../../locales/message.ts';
  import { drawGraph, layoutFor, ratioOf } from '../../timeline/scene/graph/drawing.ts';
  import { hasName } from '../../timeline/scene/graph/layout.ts';
  import { Projection } from '../../timeline/scene/graph/projection.ts';
  import { boundsOf } from '../../timeline/scene/graph/geometry.ts';
  import { enterHelp, roleOf, sceneOf, statusOn, type BoardProps } from '../boards/board-props.ts';
  import Cursor from '../boards/Cursor.svelte';
  import { ARROWS } from '../boards/pointing.ts';
  import SceneView from '../boards/SceneView.svelte';
  import { currentGraphEditor, hasGraphEditor, type DrawnGraph } from './editor.ts';
  import { nodeNear, nodeTowards } from './pointing.ts';

  /** Stands in for a board that is hidden, or that is prerendered. */
  const LIKELY_WIDTH = 520;
  const MOST_NEIGHBOURS_TOLD = 8;

  const { positions, ...board }: BoardProps & { positions: readonly Point[] } = $props();
  const { lane, step, ruledOut, pointed, onpoint, onchoose } = $derived(board);
  const pageEditor = hasGraphEditor() ? currentGraphEditor() : undefined;
  const editor = $derived(pageEditor?.isActive && !ruledOut ? pageEditor : undefined);
  const graph = $derived(lane.board as Graph);
  /** An editor keeps one shape, or the board would change under the hand that is drawing on it. */
  const ratio = $derived(pageEditor ? 1.25 : ratioOf(graph, positions));

  let measured = $state({ width: 0, height: 0 });
  /** A browser first measures the board, or it would place the labels twice. */
  let isDrawn = $state(typeof window === 'undefined');
  let hasKeys = $state(false);
  const surface = pageEditor?.surfaceOf((): DrawnGraph => ({ layout, projection, pixelOf }));
  const edited = $derived(editor && surface);
  const projection = $derived.by(() => {
    // The width is measured before the height.
    const room =
      measured.width && measured.height
        ? { ...measured }
        : { width: LIKELY_WIDTH, height: LIKELY_WIDTH / ratio };
    return surface?.projectionOf(positions, room) ?? new Projection(boundsOf(positions), room);
  });
  const layout = $derived(layoutFor(lane, positions, projection));
  const nodesIn = (part: Part): Node[] =>
    typeof part === 'string' ? [] : 'node' in part ? [part.node] : part.parts.flatMap(nodesIn);
  const named = $derived(partsOf(board.sentence).flatMap(nodesIn));
  const needsTags = $derived(named.some((node) => !hasName(layout, node)));
  const draw = $derived((needsTags && tags.current?.drawWithTags) || drawGraph);
  const onScreen = $derived({
    isEdited: Boolean(editor),
    selected: ruledOut ? undefined : pageEditor?.selected,
  });

  const isReversed = $derived(lane.run.isReversedAt(step));

  const caption = $derived.by(() => {
    if (pointed === undefined || (editor && !hasKeys)) return '';
    const costTo = (next: Node): number =>
      isReversed ? graph.cost(next, pointed) : graph.cost(pointed, next);
    const ways = (isReversed ? graph.predecessors(pointed) : graph.neighbours(pointed))
      .slice(0, hasKeys ? MOST_NEIGHBOURS_TOLD : 0)
      .map((next) => graph.name(next) + (graph.isWeighted ? ` ${amount(costTo(next))}` : ''));
    return t('graphBoard.caption', {
      node: msg('board.node', { name: graph.name(pointed), role: roleOf(graph, pointed, [lane]) }),
      status: statusOn(board, pointed),
      count: ways.length,
      neighbours: inOrder(ways),
    });
  });

  function pixelOf(event: MouseEvent): Point {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    // A slide deck may scale the whole player.
    const scale = measured.width / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }

  function choose(node: Node | undefined): void {
    if (node !== undefined) onchoose(node);
    onpoint(node);
  }

  function onclick(event: MouseEvent): void {
    if (editor) return;
    if (!ruledOut) surface?.inspect(event);
    choose(nodeNear(layout, pixelOf(event)));
  }

  function onpointermove(event: PointerEvent): void {
    if (event.pointerType !== 'touch') onpoint(nodeNear(layout, pixelOf(event)));
    edited?.drag(event);
  }

  function onkey(event: KeyboardEvent): boolean {
    const cursor = pointed ?? lane.run.nodeAt(step);
    const direction = ARROWS[event.key];
    const next = edited?.key(event, cursor);
    if (next !== undefined) onpoint(next);
    else if (direction) onpoint(nodeTowards(layout, cursor, direction));
    else if (event.key === 'Enter') choose(cursor);
    else return false;
    return true;
  }
</script>

<!-- The cursor inside it offers all of this to the keyboard. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<div
  class={['board scene-box', { 'takes-touch': editor, pointing: pointed !== undefined }]}
  style:--ratio={ratio}
  bind:clientWidth={measured.width}
  bind:clientHeight={measured.height}
  {@attach () => void (isDrawn = true)}
  onpointerdown={edited?.press}
  {onpointermove}
  onpointerup={edited?.release}
  onpointercancel={edited?.release}
  onpointerleave={(event) => event.pointerType !== 'touch' && onpoint(undefined)}
  {onclick}
>
  {#if isDrawn}<SceneView
      scene={sceneOf(
        (...given) => draw(...given, positions),
        board,
        { projection, named },
        onScreen,
      )}
    >
      {#if edited?.reaching}<path class="reaching" d={edited.reaching} />{/if}
    </SceneView>{/if}
  <Cursor
    label={t('graphBoard.label', {
      title: lane.title,
      count: graph.size,
      isReversed,
      help: editor?.keyHelp ?? enterHelp(board),
    })}
    {caption}
    {onkey}
    bind:hasKeys
    onfocus={(isIn) => onpoint(isIn ? lane.run.nodeAt(step) : undefined)}
  />
</div>

<style>
  .board {
    border-radius: 0.6em;
    background: var(--card);
    -webkit-tap-highlight-color: transparent;
  }
  .takes-touch {
    box-shadow: inset 0 0 0 1px var(--line-strong);
    touch-action: none;
  }
  .pointing {
    cursor: pointer;
  }
  .board > :global(svg) {
    overflow: visible;
    pointer-events: none;
  }
  .reaching {
    stroke: var(--pointed);
    stroke-width: 3;
    stroke-dasharray: 6 4;
  }
</style>
