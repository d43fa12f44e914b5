// How large a board is drawn on paper. Lengths are in millimetres.
import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { amount, counted } from '../../core/words.ts';
import type { SolverConfig } from '../../solvers/config.ts';
import { estimateInForce } from '../../solvers/common/heuristic.ts';
import { positionsOf } from '../../worlds/graph/graph-layout.ts';
import type { Graph } from '../../worlds/graph/graph.ts';
import { hasCells, type World } from '../../worlds/world.ts';
import { gapBetween } from '../graphs/curve.ts';
import { gapToPoint } from '../graphs/geometry.ts';
import { nameTags, withoutCovered, type NameTag } from '../graphs/name-tags.ts';
import { boundsOf, Projection, type Size } from '../graphs/projection.ts';
import { hasName, sketchOf, type Sketch } from '../graphs/sketch.ts';
import { widthOf } from '../graphs/text-box.ts';
import { ROW_GAP } from '../hexes/geometry.ts';

export const PIXELS_IN_MM = 96 / 25.4;
/** The room for the names of rows and columns. */
export const AXIS = 5;
const LARGEST = { columns: 40, rows: 25, nodes: 30, edges: 60 };
const LARGEST_CELL = 11;
/** A cell that can be written in. To keep to this, a board may take the page's whole width. */
const ROOMY_CELL = 5.5;
const BESIDE_TEXT = { width: 90, height: 70 };
const WHOLE_WIDTH = { width: 180, height: 105 };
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
export const LIST = { fontSize: 3, line: 4.2 };

export interface Figure extends Size {
  /** The side of a cell, on a board that has them. */
  readonly cell?: number;
  /** One drawing serves every graph of a set, since they have the same nodes and edges. */
  readonly sketch?: Sketch;
  readonly tags?: readonly NameTag[];
  /** Of the list under a graph. */
  readonly columns?: number;
}

/** Quick, so that it can come before any search. */
export function assertPrintable(board: World): void {
  if (hasCells(board) && (board.width > LARGEST.columns || board.height > LARGEST.rows))
    throw new InputError(
      `this board is ${board.width} by ${board.height} cells, too large to read on paper. A worksheet holds up to ${LARGEST.columns} by ${LARGEST.rows}.`,
    );
  if (board.kind === 'graph' && (board.size > LARGEST.nodes || board.links.length > LARGEST.edges))
    throw new InputError(
      `this graph has ${counted(board.size, 'node')} and ${counted(board.links.length, 'edge')}, too many to read on paper. A worksheet holds up to ${LARGEST.nodes} and ${LARGEST.edges}.`,
    );
}

export function figureFor(boards: readonly World[], configs: readonly SolverConfig[]): Figure {
  const [board] = boards;
  if (board.kind === 'graph') return graphFigure(boards as Graph[], configs);
  if (board.kind === 'puzzle') return { width: 96, height: 54 };
  const isHexes = board.kind === 'hexes';
  const across = board.width + (isHexes ? 0.5 : 0);
  const down = isHexes ? board.height * ROW_GAP + 0.3 : board.height;
  const cellIn = (room: Size): number => Math.min(room.width / across, room.height / down);
  const cell = Math.min(
    LARGEST_CELL,
    Math.max(cellIn(BESIDE_TEXT), Math.min(ROOMY_CELL, cellIn(WHOLE_WIDTH))),
  );
  return { width: across * cell + AXIS + 1, height: down * cell + AXIS + 1, cell };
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

function graphFigure(graphs: readonly Graph[], configs: readonly SolverConfig[]): Figure {
  const [first] = graphs;
  const widest = (textOn: (graph: Graph) => string): string =>
    graphs.map(textOn).reduce((one, other) => (widthOf(other) > widthOf(one) ? other : one));
  const notes = first.vertices.map((_, node) =>
    widest((graph) => estimateNote(graph, configs, node)),
  );
  const costs = first.links.map((_, i) =>
    widest((graph) => (graph.isWeighted ? amount(graph.links[i].cost) : '')),
  );
  const positions = positionsOf(first);

  const sketchIn = (size: Size): Sketch => {
    const room = { width: size.width * PIXELS_IN_MM, height: size.height * PIXELS_IN_MM };
    const projection = new Projection(boundsOf(positions), room);
    const centres = positions.map((at) => projection.toScreen(at));
    return sketchOf(first, centres, room, {
      note: (node) => notes[node],
      edge: (link) => costs[first.links.indexOf(link)],
    });
  };

  let whole: Figure | undefined;
  let sketch!: Sketch;
  for (const size of GRAPH_ROOMS) {
    sketch = sketchIn(size);
    if (sketch.missing > 0 || !notes.every((_, node) => hasName(sketch, node))) continue;
    whole = { ...size, sketch };
    const isClear = sketch.penalty <= CLEAR_PENALTY * (notes.length + costs.length);
    if (isClear && sketch.fontSize >= ROOMY_FONT) break;
  }
  if (whole) return whole;

  // Paper cannot be pointed at, so every node gets its name, and other labels are listed below.
  const tags = nameTags(first, sketch, [...notes.keys()]);
  const drawn = withoutCovered(sketch, tags);
  const figure = { ...GRAPH_ROOMS.at(-1)!, sketch: drawn, tags };
  const lists = graphs.map((graph) => listedUnder(graph, configs, drawn));
  if (hidesNode(sketch, tags) || tags.length + lists[0].length > MOST_WITHOUT_ROOM)
    throw new InputError(
      'this graph is too crowded for all its labels to fit on paper. Move its nodes apart, or shorten their names.',
    );
  const widestItem = Math.max(0, ...lists.flat().map(widthOf)) + 1;
  const columns = Math.max(1, Math.floor(figure.width / (widestItem * LIST.fontSize)));
  const height = figure.height + Math.ceil(lists[0].length / columns) * LIST.line;
  return { ...figure, height, columns };
}

/** Whether another node or a tag covers part of any node. */
function hidesNode({ centres, radius }: Sketch, tags: readonly NameTag[]): boolean {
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
  sketch: Sketch,
): string[] {
  const notes = graph.vertices.flatMap(({ name }, node) => {
    const note = estimateNote(graph, configs, node);
    return note && !sketch.nodeLabels[node]?.note ? `${name}: ${note}` : [];
  });
  const costs = graph.links.flatMap(({ from, to, isOneWay, cost }, i) =>
    graph.isWeighted && !sketch.edgeLabels[i]
      ? `${graph.name(from)} ${isOneWay ? 'to' : '–'} ${graph.name(to)} costs ${amount(cost)}`
      : [],
  );
  return [...notes, ...costs];
}
