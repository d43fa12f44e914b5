// Stress layout: nodes are pulled, a pair at a time, towards lying as far apart as the edges between
// them are many. It uses only arithmetic and square roots, so it is the same in every browser.
import type { Node } from '../../core/problem.ts';
import { Random } from '../../core/random.ts';
import type { Point } from '../cell-names.ts';
import { distanceBetween } from '../distances.ts';
import type { Graph } from './graph.ts';
import { Pairs } from './pairs.ts';

const SEED = 2026;
export const EDGE_LENGTH = 100;
const PULLS_TO_SPEND = 400_000;
const MOST_TRIES = 12;
const COOLING = 0.75;
const COLDEST = 0.03;
/** Links and saved boards hold no layout, so a graph up to this size must keep the one that it has always had. */
const LARGEST_SMALL = 200;

/** Nodes that have positions keep them. */
export function stressLayout(graph: Graph): Point[] {
  const given = graph.vertices.map((vertex) => vertex.at);
  const unit = usualLength(graph);
  const pins = given.map((at) => at && { x: at.x / unit, y: at.y / unit });
  const pairs = new Pairs(graph);
  const random = new Random(SEED);
  const tries = Math.min(MOST_TRIES, Math.ceil(PULLS_TO_SPEND / (pairs.count * 25 + 1)));
  const [best] = Array.from({ length: tries }, () => relax(pins, pairs, random))
    .map((places) => ({ places, faults: tries > 1 ? faultsOf(graph, places, pairs) : 0 }))
    .sort((a, b) => a.faults - b.faults);

  const places = given.some(Boolean) ? best.places : levelled(best.places, graph.start);
  const round = (value: number): number => Number((value * unit).toPrecision(4)) || 0;
  return places.map(({ x, y }, node) => given[node] ?? { x: round(x), y: round(y) });
}

/** The mean length of the edges whose ends are given. */
function usualLength({ links, vertices }: Graph): number {
  const lengths = links.flatMap(({ from, to }) => {
    const [one, other] = [vertices[from].at, vertices[to].at];
    return (one && other && distanceBetween('euclidean', one, other)) || [];
  });
  return lengths.reduce((sum, length) => sum + length, 0) / lengths.length || EDGE_LENGTH;
}

function relax(pins: (Point | undefined)[], pairs: Pairs, random: Random): Point[] {
  const [xs, ys] = [new Float64Array(pins.length), new Float64Array(pins.length)];
  pins.forEach((pin, node) => {
    const anywhere = { x: random.below(1e6) / 1e6, y: random.below(1e6) / 1e6 };
    [xs[node], ys[node]] = [(pin ?? anywhere).x, (pin ?? anywhere).y];
  });
  const isFree = Uint8Array.from(pins, (pin) => Number(!pin));
  const farthest = pairs.hops.reduce((most, hops) => Math.max(most, hops), 2);
  const hottest = farthest * farthest;
  const isLarge = pins.length > LARGEST_SMALL;
  const cooling = isLarge ? coolingIn32Rounds(hottest) : COOLING;
  for (let heat = hottest; heat > COLDEST; heat *= cooling) {
    // Shuffling takes longer than pulling, and among many pairs one random order does as well.
    if (!isLarge || heat === hottest) pairs.shuffle(random);
    pullAll(pairs, heat, xs, ys, isFree);
  }
  return pins.map((_, node) => ({ x: xs[node], y: ys[node] }));
}

/** At a fixed rate, a wider graph would take more rounds. Unlike a power, a square root is exact in every browser. */
function coolingIn32Rounds(hottest: number): number {
  const { sqrt } = Math;
  return sqrt(sqrt(sqrt(sqrt(sqrt(COLDEST / hottest)))));
}

function pullAll(
  { count, ones, others, hops: allHops }: Pairs,
  heat: number,
  xs: Float64Array,
  ys: Float64Array,
  isFree: Uint8Array,
): void {
  for (let i = count - 1; i >= 0; i--) {
    const one = ones[i];
    const other = others[i];
    const hops = allHops[i];
    const across = xs[other] - xs[one];
    const down = ys[other] - ys[one];
    const length = Math.sqrt(across * across + down * down) || 1;
    const pull = (Math.min(heat / (hops * hops), 1) * (length - hops)) / (2 * length);
    if (isFree[one]) {
      xs[one] += across * pull;
      ys[one] += down * pull;
    }
    if (isFree[other]) {
      xs[other] -= across * pull;
      ys[other] -= down * pull;
    }
  }
}

/** Crossed edges, and then how far the pairs are from their distances. */
function faultsOf({ links }: Graph, places: Point[], pairs: Pairs): number {
  const side = (a: Point, b: Point, c: Point): number =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const lines = links.slice(0, 200).map(({ from, to }) => [places[from], places[to]]);
  let faults = 0;
  for (const [a, b] of lines) {
    for (const [c, d] of lines) {
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) faults++;
    }
  }
  for (let i = 0; i < pairs.count; i++) {
    const length = distanceBetween('euclidean', places[pairs.ones[i]], places[pairs.others[i]]);
    const error = length / pairs.hops[i] - 1;
    faults += error * error;
  }
  return faults;
}

/** Turned to lie wide, as screens do, with the start towards the top left. */
function levelled(places: Point[], start: Node): Point[] {
  const mean = (value: (place: Point) => number): number =>
    places.reduce((sum, place) => sum + value(place), 0) / places.length;
  const [cx, cy] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = 2 * mean(({ x, y }) => (x - cx) * (y - cy));
  const excess = mean(({ x, y }) => (x - cx) * (x - cx) - (y - cy) * (y - cy));
  const cosine = excess / (Math.sqrt(excess * excess + skew * skew) || 1);
  const cos = Math.sqrt((1 + cosine) / 2);
  const sin = Math.sqrt((1 - cosine) / 2) * (skew < 0 ? -1 : 1);
  const turned = places.map(({ x, y }) => ({
    x: (x - cx) * cos + (y - cy) * sin,
    y: (y - cy) * cos - (x - cx) * sin,
  }));
  const [flipX, flipY] = [turned[start].x > 0 ? -1 : 1, turned[start].y > 0 ? -1 : 1];
  return turned.map(({ x, y }) => ({ x: x * flipX, y: y * flipY }));
}
