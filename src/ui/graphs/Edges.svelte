<!-- A graph's edges, as one path for each way of drawing them. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import type { Graph, Link } from '../../worlds/graph/graph.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import type { Sketch } from './sketch.ts';

  interface Props {
    lane: Lane;
    step: number;
    sketch: Sketch;
    showsLook: boolean;
    improved: ReadonlySet<Node>;
    pointed: Node | undefined;
    selected: Link | undefined;
  }
  const { lane, step, sketch, showsLook, improved, pointed, selected }: Props = $props();
  const graph = $derived(lane.board as Graph);
  const { run } = $derived(lane);
  const thin = $derived(Math.min(sketch.radius / 3, Math.max(1.4, sketch.fontSize / 11)));

  /** A wave from the goal follows edges against their arrows. */
  const linkInto = (node: Node, from: Node | undefined): Link[] => {
    if (from === undefined) return [];
    const isBackward = lane.isInBackwardWave(from, step) && run.eventAt(step) !== 'found';
    return [
      (isBackward ? graph.link(node, from) : graph.link(from, node)) ?? graph.link(node, from)!,
    ];
  };
  const along = (route: readonly Node[]): Link[] =>
    route.flatMap((node, i) => linkInto(node, route[i - 1]));

  const layers: [name: string, links: Link[], width: number][] = $derived.by(() => {
    const state = lane.stateAt(step);
    const nodes = [...graph.vertices.keys()];
    const into = (some: Node[]): Link[] =>
      some.flatMap((node) => linkInto(node, state.parent(node)));
    const having = (status: string): Node[] =>
      nodes.filter((node) => state.status(node) === status);
    const ofKind = (kind: string): Link[] =>
      graph.links.filter(({ from, to }) => lane.layer('edgeLabel')?.at(from, to, step) === kind);
    let route = state.outcome?.path ?? lane.layer('path')?.itemsAt(step).reverse() ?? [];
    if (state.kind === 'stack' && state.event === 'route') route = state.stack;
    const looks =
      showsLook &&
      state.neighbour !== undefined &&
      state.event !== 'improve' &&
      (state.event !== 'pop' || state.neighbour !== state.node);
    return [
      [
        'pointed',
        [
          ...(pointed === undefined ? [] : along(lane.pathTo(pointed, step))),
          ...(selected ? [selected] : []),
        ],
        5,
      ],
      ['visited', into(having('visited')), 2],
      ['waiting', into(having('waiting')), 1.8],
      ['active', into(having('active')), 2.4],
      ['back', ofKind('back'), 1.3],
      ['forward', ofKind('forward'), 1.3],
      ['cross', ofKind('cross'), 1.3],
      ['improved', into([...improved]), 3],
      ['route', along(route), 3],
      ['route', looks ? linkInto(state.neighbour!, state.node) : [], 2.4],
    ];
  });
  const dashed = $derived(
    new Set(
      layers.flatMap(([name, links]) => (/back|forward|cross|waiting/.test(name) ? links : [])),
    ),
  );
  const lines = (links: readonly Link[]): string =>
    links.map((link) => sketch.curves.get(link)?.path).join('');
  const heads = (links: readonly Link[], width: number): string =>
    links
      .map((link) =>
        link.isOneWay ? sketch.curves.get(link)?.arrowhead(thin * (5.5 + width)) : '',
      )
      .join('');
</script>

<g class="plain">
  <path class="line" d={lines(graph.links)} stroke-width={thin} />
  <path d={heads(graph.links, 1)} />
</g>
<path class="line gap" d={lines([...dashed])} stroke-width={thin + 1} />
{#each layers as [name, links, width], i (i)}
  <g class={name} data-edges={name}>
    <path class="line" d={lines(links)} stroke-width={thin * width} />
    <path d={heads(links, width)} />
  </g>
{/each}

<style>
  path {
    fill: currentColor;
  }
  .line {
    fill: none;
    stroke: currentColor;
  }
  .plain {
    color: var(--edge);
  }
  .gap {
    color: var(--card);
  }
  .visited {
    color: var(--trail);
  }
  .waiting,
  .active {
    color: var(--curve);
  }
  .waiting .line {
    stroke-dasharray: 7 4;
  }
  .back,
  .forward,
  .cross {
    color: var(--ink);
  }
  .back .line {
    stroke-dasharray: 9 5;
  }
  .forward .line {
    stroke-dasharray: 10 4 2 4;
  }
  .cross .line {
    stroke-dasharray: 2.5 4;
  }
  .improved {
    color: var(--cheaper);
  }
  .route {
    color: var(--current);
  }
  .pointed {
    color: var(--pointed);
  }
</style>
