// Carves the largest maze with each carver, in a process of its own so that the peak is that of one run.
import { against, figure, printTable, rank } from './measure.ts';
import { inOwnProcess } from './own-process.ts';

const SIDE = 2047;
const ROUNDS = 3;

function carve(carver) {
  const code = `
    import { randomMaze } from 'mazewalk';
    const begun = performance.now();
    randomMaze(1, { width: ${SIDE}, height: ${SIDE}, carver: '${carver}' });
    console.log(performance.now() - begun);`;
  const { stdout, megabytes } = inOwnProcess(['--input-type=module', '-e', code]);
  return { ms: Number(stdout), megabytes };
}

export function benchCarving() {
  // The two that are compared take turns. The others are run once.
  const rounds = Array.from({ length: ROUNDS }, () => ['backtracker', 'prim'].map(carve));
  const [backtracker, prim] = [0, 1].map((i) => {
    const median = (key) =>
      rank(
        rounds.map((round) => round[i][key]),
        0.5,
      );
    return { ms: median('ms'), megabytes: median('megabytes') };
  });
  const all = { backtracker, prim, kruskal: carve('kruskal'), wilson: carve('wilson') };
  printTable(
    [`Carving ${SIDE} by ${SIDE}`, 'Time', 'Peak of the process'],
    Object.entries(all).map(([name, { ms, megabytes }]) => [
      name,
      `${figure(ms)} ms`,
      `${figure(megabytes)} MB`,
    ]),
  );
  const row = (measure, key, unit) =>
    against(
      `Carving ${SIDE} by ${SIDE} with \`prim\`, against the backtracker: ${measure}`,
      'within 1.5x',
      [prim[key] / backtracker[key]],
      `x (${figure(prim[key])} against ${figure(backtracker[key])} ${unit})`,
      (n) => n <= 1.5,
    );
  return [row('time', 'ms', 'ms'), row('peak memory', 'megabytes', 'MB')];
}
