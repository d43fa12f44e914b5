// Where everything on a graph's board goes, in pixels. It holds for a whole run, so nothing moves.
import type { Node } from '../../core/problem.ts';
import type { Point } from '../../worlds/cell-names.ts';
import type { Graph, Link } from '../../worlds/graph.ts';
import { Curve, gapBetween } from './curve.ts';
import { placeLabels, spotsAlong, spotsAround } from './label-places.ts';
import type { Box, Size } from './projection.ts';

const SMALLEST_FONT = 10;
const SHRINK = 0.93;
/** Counted in labels that an edge crosses: the cost of a hidden label, and of each size smaller. */
const HIDDEN = 20;
const SMALLER = 2;
/** Past these, labels would only hide each other, so a node is named when it is pointed at. */
const MOST_LABELLED = { nodes: 80, edges: 160 };
/** Notes and costs are this much smaller than names. */
export const SMALL = 0.88;
export const LEADING = 1.12;

/** The longest text that each label will have to hold. */
export interface Captions {
  note(node: Node): string;
  edge(link: Link): string;
}

export interface Sketch {
  readonly fontSize: number;
  readonly radius: number;
  /** Names are short enough to go inside their nodes. */
  readonly isCompact: boolean;
  readonly centres: readonly Point[];
  readonly curves: ReadonlyMap<Link, Curve>;
  readonly nodeLabels: readonly (Box | undefined)[];
  readonly edgeLabels: readonly (Box | undefined)[];
  /** How badly it reads: chiefly for labels that found no room, and then for edges through labels. */
  readonly faults: number;
}

/** A little more than the bold face needs, in ems. The page is first drawn where none can be measured. */
export function widthOf(text: string): number {
  const widthOfLetter = (letter: string): number => {
    if (/[ ijlI.,'/()]/.test(letter)) return 0.36;
    if (/[frt-]/.test(letter)) return 0.42;
    if (/[mwMW]/.test(letter) || letter > '\u1fff') return 1;
    return /\p{Lu}/u.test(letter) ? 0.72 : 0.62;
  };
  return [...text].reduce((sum, letter) => sum + widthOfLetter(letter), 0);
}

/** The sketch that reads best, which is in the largest type that leaves its labels clear. */
export function sketchOf(graph: Graph, centres: Point[], room: Size, captions: Captions): Sketch {
  const largest = Math.min(
    room.width / 19,
    room.height / 13,
    Math.sqrt((room.width * room.height) / graph.size) / 5.6,
  );
  let best: { sketch: Sketch; cost: number } | undefined;
  let size = Math.max(largest, SMALLEST_FONT);
  for (let loss = 0; size >= SMALLEST_FONT && !(best && best.cost <= loss); loss += SMALLER) {
    const sketch = sketchAt(graph, centres, room, captions, size);
    if (!best || sketch.faults + loss < best.cost) best = { sketch, cost: sketch.faults + loss };
    size *= SHRINK;
  }
  return best!.sketch;
}

function sketchAt(
  graph: Graph,
  centres: Point[],
  room: Size,
  captions: Captions,
  fontSize: number,
): Sketch {
  const isSmall = graph.size <= MOST_LABELLED.nodes && graph.links.length <= MOST_LABELLED.edges;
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
  const drawn = { fontSize, radius, isCompact, centres, curves };
  if (!isSmall) return { ...drawn, nodeLabels: [], edgeLabels: [], faults: 0 };

  const nodes = centres.map((at, node) => {
    // Wide enough for the ring that the current node wears.
    const side = radius * (graph.isGoal(node) ? 2.5 : 2.2) + (isCompact ? 10 : 5);
    return { ...at, width: side, height: side };
  });
  const obstacles = { room, nodes, edges: [...curves.values()].map((curve) => curve.samples(5)) };
  const sizeOf = (name: string, note: string): Size => ({
    width: Math.max(widthOf(name), widthOf(note) * SMALL) * fontSize + 4,
    height: ((name ? 1 : 0) + (note ? SMALL : 0)) * LEADING * fontSize,
  });
  const wanted = [
    ...nodes.map((box, node) => {
      const size = sizeOf(isCompact ? '' : graph.name(node), captions.note(node));
      return size.height > 0 ? spotsAround(box, size, obstacles) : [];
    }),
    ...graph.links.map((link, i) => {
      const size = sizeOf('', captions.edge(link));
      return size.height > 0 ? spotsAlong(curves.get(link)!, i, size, obstacles) : [];
    }),
  ];
  const spots = placeLabels(wanted);
  const boxes = spots.map((spot) => spot?.box);
  const crowded = centres.filter((at, i) =>
    centres.slice(0, i).some((other) => gapBetween(at, other) < 2.4 * radius),
  );
  return {
    ...drawn,
    nodeLabels: boxes.slice(0, graph.size),
    edgeLabels: boxes.slice(graph.size),
    faults:
      HIDDEN * (boxes.filter((box, i) => !box && wanted[i].length > 0).length + crowded.length) +
      spots.filter((spot) => spot?.isCrossed).length,
  };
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
    return centres.every(
      (centre, node) =>
        node === from ||
        node === to ||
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
