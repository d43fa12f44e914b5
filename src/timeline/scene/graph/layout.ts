// Where everything on a graph's board goes, in pixels. It holds for a whole run, so nothing moves.
import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import type { Graph, Link } from '../../../worlds/graph/graph.ts';
import { Candidates } from './candidates.ts';
import { Curve } from './curve.ts';
import { boundsOf, gapBetween, gapToPoint } from './geometry.ts';
import { placeLabels, type Choice } from './place-labels.ts';
import type { NodeShape, Shapes } from './label-rule.ts';
import { HIDDEN, candidatesAlong, candidatesAround, type NodeLabel } from './label-candidates.ts';
import type { Size } from '../scene-data.ts';
import { sizeOfName, sizeOfNumber, widthOf, type TextBox } from './text-box.ts';

const SMALLEST_FONT = 10;
/** Used only where it saves a label from being left out. */
const LAST_RESORT_FONT = 9;
/** With more labels missing than this, smaller type would not make the graph readable. */
const MOST_SAVED = 8;
const SHRINK = 0.9;
/** The penalty, for each label, of type that is one size smaller. */
const SMALLER = 6;
/** Past these, labels would only hide each other, so only the nodes that a sentence names have one. */
const MOST_LABELLED = { nodes: 80, edges: 160 };
/** Notes and costs are this much smaller than names. */
const SMALL = 0.88;

/** The longest text that each label will have to hold. */
export interface Captions {
  /** Whether a node has no note until the search reaches it. */
  readonly isNoteLate?: boolean;
  /** Whether an edge may be drawn thick, so that its cost must stand further off. */
  readonly hasThickEdges?: boolean;
  note(node: Node): string;
  edge(link: Link): string;
}

export interface Layout {
  readonly fontSize: number;
  readonly radius: number;
  /** Names are short enough to go inside their nodes. */
  readonly isCompact: boolean;
  readonly centres: readonly Point[];
  readonly curves: ReadonlyMap<Link, Curve>;
  readonly shapes: Shapes;
  readonly nodeLabels: readonly (NodeLabel | undefined)[];
  readonly edgeLabels: readonly (TextBox | undefined)[];
  /** How many names, notes and costs found no room. */
  readonly missing: number;
  /** How badly it reads: chiefly for labels that found no room, and then for those in poor places. */
  readonly penalty: number;
}

/** The longest texts, by the number of their node or edge. */
interface Texts extends Pick<Captions, 'isNoteLate' | 'hasThickEdges'> {
  readonly notes: readonly string[];
  readonly words: readonly string[];
}

/** Work on one layout. As it goes, it yields numbers that the layout's penalty is sure to exceed. */
type Work = Generator<number, Layout>;

/** The layout that reads best, which is in the largest type that leaves its labels clear. */
export function layoutOf(graph: Graph, centres: Point[], room: Size, captions: Captions): Layout {
  const isSmall = isLabelled(graph);
  const texts = {
    ...captions,
    notes: isSmall ? centres.map((_, node) => captions.note(node)) : [],
    words: isSmall ? graph.links.map((link) => captions.edge(link)) : [],
  };
  const largest = Math.min(
    room.width / 19,
    room.height / 13,
    Math.sqrt((room.width * room.height) / graph.size) / 5.6,
  );
  const sizes = [Math.max(largest, SMALLEST_FONT)];
  while (sizes.at(-1)! > SMALLEST_FONT) sizes.push(Math.max(sizes.at(-1)! * SHRINK, SMALLEST_FONT));
  const workAt = (size: number): Work => layoutAt(graph, centres, room, texts, size);
  const best = bestOf(sizes.map(workAt), SMALLER * (graph.size + graph.links.length));
  if (best.missing === 0 || best.missing > MOST_SAVED) return best;
  const smallest = bestOf([workAt(LAST_RESORT_FONT)], 0);
  return smallest.missing <= best.missing / 2 ? smallest : best;
}

/**
 * The first of the layouts with the least penalty, where each has `loss` more than the one before.
 * It always goes on with the one that could still be best, so most of them are never finished.
 */
function bestOf(works: readonly Work[], loss: number): Layout {
  const costs = works.map((_, i) => i * loss);
  const finished: Layout[] = [];
  for (;;) {
    const i = costs.indexOf(Math.min(...costs));
    if (finished[i]) return finished[i];
    const next = works[i].next();
    if (next.done) finished[i] = next.value;
    costs[i] = i * loss + (next.done ? next.value.penalty : next.value);
  }
}

const isLabelled = ({ size, links }: Graph): boolean =>
  size <= MOST_LABELLED.nodes && links.length <= MOST_LABELLED.edges;

/** A start or a goal is drawn larger than other nodes. */
export function radiusOfEnd({ radius, isCompact }: Pick<Layout, 'radius' | 'isCompact'>): number {
  return Math.max(radius * (isCompact ? 1 : 1.15), 7);
}

/** Whether a node's name can be read, beside the node or inside it. */
export function hasName({ isCompact, nodeLabels, centres, radius }: Layout, node: Node): boolean {
  if (!isCompact) return nodeLabels[node]?.name !== undefined;
  return centres.every(
    (at, other) => other === node || gapBetween(at, centres[node]) > 1.7 * radius,
  );
}

function* layoutAt(
  graph: Graph,
  centres: Point[],
  room: Size,
  { notes, words, isNoteLate, hasThickEdges }: Texts,
  fontSize: number,
): Work {
  const isSmall = isLabelled(graph);
  const isCompact = isSmall && graph.vertices.every(({ name }) => widthOf(name) <= 1.5);
  const radius = isSmall
    ? fontSize * (isCompact ? 1 : 0.6)
    : Math.min(6, Math.sqrt((room.width * room.height) / graph.size) / 9);
  const curves = new Map(
    graph.links.map((link) => [
      link,
      link.from === link.to
        ? loopOn(graph, link.from, centres, radius, room)
        : curveOf(graph, link, centres, radius, isSmall),
    ]),
  );
  const end = radiusOfEnd({ radius, isCompact });
  const nodes = centres.map(({ x, y }, node): NodeShape => {
    if (graph.isGoal(node))
      return { x, y, inner: Math.min(radius, end * 0.88), outer: Math.max(end * 1.2, radius + 3) };
    return { x, y, inner: radius, outer: node === graph.start ? end : radius };
  });
  const edges = (isSmall ? [...curves] : []).map(([{ from, to }, curve]) => ({
    ends: [from, to],
    segments: curve.segments,
  }));
  const shapes = { room, nodes, edges };
  const drawn = { fontSize, radius, isCompact, centres, curves, shapes };
  if (!isSmall) return { ...drawn, nodeLabels: [], edgeLabels: [], missing: 0, penalty: 0 };

  // A node that is too near another counts as a lost name, and as more the nearer it is.
  const crowding = centres.reduce((sum, at, i) => {
    const gap = Math.min(...centres.slice(0, i).map((other) => gapBetween(at, other)));
    return gap < 2.4 * radius ? sum + 2 - gap / (2.4 * radius) : sum;
  }, 0);
  // One less, to allow for rounding.
  let least = HIDDEN.name * crowding - 1;
  const leastWith = ({ candidates, hidden }: Choice): number =>
    (least += candidates.at(0, hidden)?.penalty ?? hidden);
  yield least;

  const small = fontSize * SMALL;
  const forNodes: Choice<NodeLabel>[] = [];
  for (const [node, text] of notes.entries()) {
    const name = isCompact ? undefined : sizeOfName(graph.name(node), fontSize);
    const note = text ? sizeOfNumber(text, small) : undefined;
    // Clear of the ring that the current node has, though small type may touch it.
    const clearance = nodes[node].outer + (isCompact || fontSize > 13 ? radius * 0.08 + 5 : 3.5);
    forNodes[node] = {
      candidates: candidatesAround(node, { name, note, isNoteLate }, clearance, shapes),
      hidden: (name ? HIDDEN.name : 0) + (note ? HIDDEN.note : 0),
    };
    yield leastWith(forNodes[node]);
  }
  const gap = fontSize / (hasThickEdges ? 4 : 7);
  const forEdges: Choice<TextBox>[] = [];
  for (const [i, curve] of [...curves.values()].entries()) {
    const size = words[i] && sizeOfNumber(words[i], small);
    forEdges[i] = size
      ? { candidates: candidatesAlong(i, curve, size, gap, shapes), hidden: HIDDEN.edge }
      : { candidates: new Candidates([]), hidden: 0 };
    yield leastWith(forEdges[i]);
  }
  const { labelOf, penalty } = placeLabels([...forNodes, ...forEdges]);
  const [nodeLabels, edgeLabels] = [forNodes.map(labelOf), forEdges.map(labelOf)];
  const missing = [
    ...nodeLabels.filter((label) => !isCompact && !label?.name),
    ...nodeLabels.filter((label, node) => notes[node] && !label?.note),
    ...edgeLabels.filter((label, i) => words[i] && !label),
  ].length;
  return { ...drawn, nodeLabels, edgeLabels, missing, penalty: penalty + HIDDEN.name * crowding };
}

/** An edge bows to keep clear of its opposite, or of a node that it would seem to pass through. */
function curveOf(
  graph: Graph,
  { from, to, isOneWay }: Link,
  centres: Point[],
  radius: number,
  dodges: boolean,
): Curve {
  const bowed = (bow: number): Curve =>
    Curve.between(centres[from], centres[to], radius, bow * radius);
  const bows = isOneWay && graph.link(to, from) ? [0.8, 2.6] : [0, 2.2, -2.2, 3.6, -3.6];
  const isClear = (curve: Curve): boolean => {
    const points = curve.samples(radius);
    const bounds = boundsOf(points);
    return centres.every(
      (centre, node) =>
        node === from ||
        node === to ||
        gapToPoint(bounds, centre) > radius * 2 ||
        points.every((at) => gapBetween(at, centre) > radius * 1.25),
    );
  };
  return bowed((dodges ? bows.find((bow) => isClear(bowed(bow))) : undefined) ?? bows[0]);
}

/** A loop sticks out where it is farthest from the node's other edges, and stays in the room. */
function loopOn(graph: Graph, node: Node, centres: Point[], radius: number, room: Size): Curve {
  const centre = centres[node];
  const others = [...graph.neighbours(node), ...graph.predecessors(node)]
    .filter((other) => other !== node)
    .map((other) => Curve.between(centre, centres[other], radius, 0).at(0));
  const loops = [0, 1, 7, 2, 6, 3, 5, 4].map((i) => Curve.loop(centre, radius, (i * Math.PI) / 4));
  const merits = loops.map((loop) => {
    const tip = loop.at(0.5);
    const inside = Math.min(tip.x, tip.y, room.width - tip.x, room.height - tip.y, radius);
    return 2 * inside + Math.min(1e3, ...others.map((rim) => gapBetween(rim, tip)));
  });
  return loops[merits.indexOf(Math.max(...merits))];
}
