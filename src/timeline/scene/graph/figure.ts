// A graph on a worksheet. The start is black, and a goal has a double ring. Lengths are in millimetres.
import { InputError } from '../../../core/input-error.ts';
import type { Node } from '../../../core/problem.ts';
import { amount } from '../../../core/words.ts';
import { msg, t } from '../../../locales/boards.ts';
import { estimateInForce } from '../../../solvers/common/heuristic.ts';
import type { SolverConfig } from '../../../solvers/config.ts';
import { positionsOf } from '../../../worlds/graph/graph-layout.ts';
import type { Graph } from '../../../worlds/graph/graph.ts';
import { PIXELS_IN_MM, type Figure } from '../drawing.ts';
import { isMarkedAs } from '../ends.ts';
import { wholeOf, type Scene, type Size } from '../scene-data.ts';
import { circle, group, keyed, path, text } from '../shapes.ts';
import { BOLD, CENTRED, outline, stroke } from '../styles.ts';
import { boundsOf, gapBetween, gapToPoint } from './geometry.ts';
import { labelsOf } from './labels.ts';
import { hasName, layoutOf, type Layout } from './layout.ts';
import { nameTags, withoutCovered, type NameTag } from './name-tags.ts';
import { Projection } from './projection.ts';
import { tagShapes } from './tag-shapes.ts';
import { widest, widthOf } from './text-box.ts';

const LARGEST = { mostNodes: 30, mostEdges: 60 };
const GRAPH_ROOMS = [
  { width: 96, height: 62 },
  { width: 122, height: 82 },
  { width: 186, height: 100 },
];
const ROOMY_FONT = 11.5;
/** With no more than this for each label, a drawing needs no larger room. */
const CLEAR_PENALTY = 6;
const MOST_WITHOUT_ROOM = 16;
/** The list under a graph. */
const LIST = { fontSize: 3, line: 4.2 };

/** One layout serves every graph of a set, since they have the same nodes and edges. */
interface Plan extends Size {
  readonly layout: Layout;
  readonly tags: readonly NameTag[];
  /** Of the list under the graph. */
  readonly columns: number;
}

export function assertFewNodes({ size, links }: Graph): void {
  if (size > LARGEST.mostNodes || links.length > LARGEST.mostEdges)
    throw new InputError(
      msg('figure.tooManyNodes', { nodes: size, edges: links.length, ...LARGEST }),
    );
}

export function graphFigure(
  graphs: readonly Graph[],
  configs: readonly SolverConfig[],
): Figure<Graph> {
  const plan = planFor(graphs, configs);
  const sceneOf = (graph: Graph): Scene => printed(graph, configs, plan);
  return { width: plan.width, height: plan.height, description: msg('figure.graph'), sceneOf };
}

function printed(graph: Graph, configs: readonly SolverConfig[], plan: Plan): Scene {
  const { layout, tags, columns } = plan;
  const { fontSize, radius, isCompact, centres, curves } = layout;
  const { room } = layout.shapes;
  const nodes = centres.map((at, node) => {
    const [fill, ink] = isMarkedAs('start', node, graph, configs)
      ? (['ink', 'card'] as const)
      : (['card', 'ink'] as const);
    return group(
      { class: 'node', ...CENTRED, ...BOLD, 'font-size': fontSize },
      isMarkedAs('goal', node, graph, configs) &&
        circle(at, radius + 3, { fill: 'card', ...stroke('ink', 1.3) }),
      circle(at, radius, { fill, ...stroke('ink', 1.3) }),
      isCompact &&
        text(graph.name(node), { class: 'name', ...at, fill: ink, 'dominant-baseline': 'central' }),
    );
  });
  const shapes = keyed(
    [...curves.values()].map((curve) =>
      path(curve.path, { class: 'line', ...outline('ink', 1.1) }),
    ),
    [...curves].map(
      ([link, curve]) => link.isOneWay && path(curve.arrowhead(fontSize * 0.65), { fill: 'ink' }),
    ),
    nodes,
    ...labelsOf(
      graph,
      layout,
      tagShapes(graph, tags),
      (node) => [estimateNote(graph, configs, node), { 'font-style': 'italic' }],
      (link) => [amount(link.cost), {}],
    ),
    listedUnder(graph, configs, layout).map((item, i) =>
      text(item, {
        x: ((i % columns) * room.width) / columns,
        y: room.height + (Math.floor(i / columns) + 0.75) * LIST.line * PIXELS_IN_MM,
        'font-size': LIST.fontSize * PIXELS_IN_MM,
        fill: 'ink',
      }),
    ),
  );
  return { view: wholeOf(inPixels(plan)), shapes };
}

function inPixels({ width, height }: Size): Size {
  return { width: width * PIXELS_IN_MM, height: height * PIXELS_IN_MM };
}

/** A node's estimate, or one for each kind that the solvers use. */
export function estimateNote(graph: Graph, configs: readonly SolverConfig[], node: Node): string {
  const kinds = configs
    .filter(({ solver }) => solver.options.includes('estimate'))
    .map(({ options }) => estimateInForce(graph, options))
    .filter((kind) => kind !== 'zero');
  const shown = new Set(kinds).size > 1 ? kinds : kinds.slice(0, 1);
  return shown.length > 0
    ? `h=${shown.map((kind) => amount(graph.estimate(node, kind))).join('/')}`
    : '';
}

export function planFor(graphs: readonly Graph[], configs: readonly SolverConfig[]): Plan {
  const [first] = graphs;
  const notes = first.nodes.map((node) =>
    widest(graphs.map((graph) => estimateNote(graph, configs, node))),
  );
  const costs = first.links.map((_, i) =>
    widest(graphs.map((graph) => (graph.isWeighted ? amount(graph.links[i].cost) : ''))),
  );
  const positions = positionsOf(first);

  const layoutIn = (size: Size): Layout => {
    const room = inPixels(size);
    const projection = new Projection(boundsOf(positions), room);
    const centres = positions.map((at) => projection.toScreen(at));
    return layoutOf(first, centres, room, {
      note: (node) => notes[node],
      edge: (link) => costs[first.links.indexOf(link)],
    });
  };

  let whole: Plan | undefined;
  let layout!: Layout;
  for (const size of GRAPH_ROOMS) {
    layout = layoutIn(size);
    if (layout.missing > 0 || !notes.every((_, node) => hasName(layout, node))) continue;
    whole = { ...size, layout, tags: [], columns: 1 };
    const isClear = layout.penalty <= CLEAR_PENALTY * (notes.length + costs.length);
    if (isClear && layout.fontSize >= ROOMY_FONT) break;
  }
  if (whole) return whole;

  // Paper cannot be pointed at, so every node gets its name, and other labels are listed below.
  const tags = nameTags(first, layout, [...notes.keys()]);
  const drawn = withoutCovered(layout, tags);
  const size = GRAPH_ROOMS.at(-1)!;
  const lists = graphs.map((graph) => listedUnder(graph, configs, drawn));
  if (hidesNode(layout, tags) || tags.length + lists[0].length > MOST_WITHOUT_ROOM)
    throw new InputError(msg('figure.tooCrowded'));
  const widestItem = Math.max(0, ...lists.flat().map(widthOf)) + 1;
  const columns = Math.max(1, Math.floor(size.width / (widestItem * LIST.fontSize)));
  const height = size.height + Math.ceil(lists[0].length / columns) * LIST.line;
  return { ...size, height, layout: drawn, tags, columns };
}

/** Whether another node or a tag covers part of any node. */
function hidesNode({ centres, radius }: Layout, tags: readonly NameTag[]): boolean {
  return centres.some(
    (at, node) =>
      centres.slice(0, node).some((other) => gapBetween(at, other) < 2 * radius) ||
      tags.some((tag) => tag.node !== node && gapToPoint(tag.frame, at) < radius),
  );
}

/** The estimates and costs that have no place on the drawing. */
export function listedUnder(
  graph: Graph,
  configs: readonly SolverConfig[],
  layout: Layout,
): string[] {
  const notes = graph.vertices.flatMap(({ name }, node) => {
    const note = estimateNote(graph, configs, node);
    return note && !layout.nodeLabels[node]?.note ? t('figure.listedNote', { name, note }) : [];
  });
  const costs = graph.links.flatMap(({ from, to, isOneWay, cost }, i) => {
    if (!graph.isWeighted || layout.edgeLabels[i]) return [];
    return t('figure.listedCost', {
      from: graph.name(from),
      to: graph.name(to),
      isOneWay,
      cost: amount(cost),
    });
  });
  return [...notes, ...costs];
}
