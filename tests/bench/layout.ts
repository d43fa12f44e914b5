// Lays out graphs of each shape at three sizes. The baseline of each is the graph with a tenth of its nodes.
import { positionsOf } from '../../src/worlds/graph/graph-layout.ts';
import { laidOut } from '../../src/worlds/graph/laid-out.ts';
import { GRAPH_SHAPES } from '../support/graph-shapes.ts';
import { against, figure, printTable, rank } from './measure.ts';

const SIZES = [50, 500, 5000];
const ROUNDS = 7;
const SHORTEST_TIMING_MS = 60;

/** A quick layout is repeated, so that its time includes its share of garbage collection. */
function timeOf(graph) {
  const begun = performance.now();
  let count = 0;
  do {
    laidOut.delete(graph);
    positionsOf(graph);
    count++;
  } while (performance.now() - begun < SHORTEST_TIMING_MS);
  return (performance.now() - begun) / count;
}

export function benchLayout() {
  const results = Object.entries(GRAPH_SHAPES).map(([shape, make]) => {
    const graphs = SIZES.map(make);
    const [, ...rounds] = Array.from({ length: 1 + ROUNDS }, () => graphs.map(timeOf));
    const median = (value) => rank(rounds.map(value), 0.5);
    return {
      shape,
      edges: graphs.at(-1).links.length,
      times: SIZES.map((_, i) => median((times) => times[i])),
      ratios: [1, 2].map((i) => median((times) => times[i] / times[i - 1])),
    };
  });
  printTable(
    ['Layout', 'Most edges', ...SIZES.map((size) => `${size} nodes`), '50 to 500', '500 to 5000'],
    results.map(({ shape, edges, times, ratios }) => [
      shape,
      figure(edges),
      ...times.map((time) => `${figure(time)} ms`),
      ...ratios.map((ratio) => `${figure(ratio)}x`),
    ]),
  );
  return [0, 1].map((i) =>
    against(
      `Graph layout of ${SIZES[i + 1]} nodes against ${SIZES[i]}`,
      'at most 12x the time',
      results.map(({ ratios }) => ratios[i]),
      'x',
      (ratio) => ratio <= 12,
    ),
  );
}
