// Records searches beside other libraries, and gives its rows of the table of targets.
import { perfectMaze, scattered } from './boards.ts';
import { CONTESTANTS } from './contestants.ts';
import { against, bytesInUse, figure, printTable, rank } from './measure.ts';
import { inOwnProcess } from './own-process.ts';

const ROUNDS = 9;
/** Ten times as many cells as this make 1024 by 1024. */
const TENTH = 324;

/** The median time of each, taking turns, after a round to warm up. All must agree on the path's length. */
function race(board, names) {
  const times = Object.fromEntries(names.map((name) => [name, []]));
  const lengths = new Set();
  for (let round = 0; round <= ROUNDS; round++) {
    for (const name of names) {
      globalThis.gc();
      const begun = performance.now();
      lengths.add(CONTESTANTS[name](board).moves);
      if (round > 0) times[name].push(performance.now() - begun);
    }
  }
  if (lengths.size > 1)
    throw new Error(`the paths on ${board.name} differ in length: ${[...lengths]}`);
  return Object.fromEntries(names.map((name) => [name, rank(times[name], 0.5)]));
}

async function weigh(board, name) {
  const before = await bytesInUse();
  const result = CONTESTANTS[name](board);
  const bytes = (await bytesInUse()) - before;
  return { bytes, steps: result.steps };
}

async function measure(board, names = Object.keys(CONTESTANTS)) {
  const ms = race(board, names);
  const { bytes, steps } = await weigh(board, 'bfs');
  const peerBytes =
    names.includes('pathFindingBfs') && (await weigh(board, 'pathFindingBfs')).bytes;
  const visits = names.includes('astar') && {
    astar: CONTESTANTS.astar(board).kept.outcome.expanded,
    astarNearest: CONTESTANTS.astarNearest(board).kept.outcome.expanded,
    pathFindingAStar: CONTESTANTS.pathFindingAStar(board)
      .kept.nodes.flat()
      .filter((node) => node.closed).length,
  };
  return { name: board.name, visits, ms, bytes, steps, peerBytes };
}

/** In a process of its own, so that the peak is that of this run and of Node. */
function peakOfLargest() {
  const code = `
    import { bfs, randomMaze, record } from 'mazewalk';
    record(bfs(randomMaze(1, { width: 2000, height: 2000, density: 0 })));`;
  return inOwnProcess(['--input-type=module', '-e', code]).megabytes;
}

const fasterPeer = (ms) => Math.min(ms.pathFindingAStar, ms.easyStar);

export async function benchSearch() {
  const [all, growth] = [[], []];
  for (const make of [perfectMaze, scattered]) {
    all.push(await measure(make(512)), await measure(make(1024)));
    const [small, large] = [await measure(make(TENTH), ['bfs']), all.at(-1)];
    const perStep = (amount) => amount(large) / large.steps / (amount(small) / small.steps);
    growth.push(
      perStep(({ ms }) => ms.bfs),
      perStep(({ bytes }) => bytes),
    );
  }

  printTable(
    ['Board', 'Steps', '`record(bfs)`', 'PathFinding.js, recording', 'Bare loop', 'Bare generator'],
    all.map(({ name, steps, ms, bytes, peerBytes }) => [
      name,
      figure(steps),
      `${figure(ms.bfs)} ms, ${figure(bytes / 1e6)} MB`,
      `${figure(ms.pathFindingBfs)} ms, ${figure(peerBytes / 1e6)} MB`,
      `${figure(ms.bareLoop)} ms`,
      `${figure(ms.bareGenerator)} ms`,
    ]),
  );
  printTable(
    [
      'Board',
      '`record(astar)`',
      "With `ties: 'nearest'`",
      'PathFinding.js',
      'EasyStar',
      'Default against the faster peer',
      'Nearest against it',
    ],
    all.map(({ name, ms, visits }) => [
      name,
      ...Object.entries(visits).map(
        ([each, count]) => `${figure(ms[each])} ms, ${figure(count)} visits`,
      ),
      `${figure(ms.easyStar)} ms`,
      ...[ms.astar, ms.astarNearest].map((ours) => `${figure(fasterPeer(ms) / ours)}x`),
    ]),
  );
  return [
    against(
      '`record(bfs)` against PathFinding.js recording: time',
      '2.5x faster',
      all.map(({ ms }) => ms.pathFindingBfs / ms.bfs),
      'x',
      (n) => n >= 2.5,
    ),
    against(
      '`record(bfs)` against PathFinding.js recording: memory',
      '4x less',
      all.map((each) => each.peerBytes / each.bytes),
      'x',
      (n) => n >= 4,
    ),
    against(
      "`record(astar)` with `ties: 'nearest'` against the faster peer, not recording",
      '1.5x faster',
      all.map(({ ms }) => fasterPeer(ms) / ms.astarNearest),
      'x',
      (n) => n >= 1.5,
    ),
    against(
      '`record(bfs)` against the bare loop',
      'at most 15x slower',
      all.map(({ ms }) => ms.bfs / ms.bareLoop),
      'x',
      (n) => n <= 15,
    ),
    against(
      'Memory per recorded BFS step',
      '16 bytes',
      all.map(({ bytes, steps }) => bytes / steps),
      ' bytes',
      (n) => n <= 16,
    ),
    against(
      'Time and memory per step at ten times the cells',
      'within 1.5x',
      growth,
      'x',
      (n) => n <= 1.5,
    ),
    against(
      'BFS over an open 2000 by 2000: the peak of the process',
      '300 MB',
      [peakOfLargest()],
      ' MB',
      (n) => n <= 300,
    ),
  ];
}
