// Each builds its own grid from the rows, and gives the path's length with all that it has kept.
import { createRequire } from 'node:module';
import { astar, bfs, record } from '../../src/index.ts';
import { gridOf, scattered } from './boards.ts';

const require = createRequire(`${process.cwd()}/`);

/** A fresh copy, so that recording in one cannot slow the other. */
function loadPathFinding() {
  for (const file of Object.keys(require.cache))
    if (/[\\/]pathfinding[\\/]/.test(file)) delete require.cache[file];
  return require('pathfinding');
}
const [plain, recording] = [loadPathFinding(), loadPathFinding()];
const EasyStar = require('easystarjs');

// As its demo records: a setter on each node logs every open and close.
let operations;
recording.Node.prototype = {
  get opened() {
    return this._opened;
  },
  set opened(value) {
    this._opened = value;
    operations.push({ x: this.x, y: this.y, attr: 'opened', value });
  },
  get closed() {
    return this._closed;
  },
  set closed(value) {
    this._closed = value;
    operations.push({ x: this.x, y: this.y, attr: 'closed', value });
  },
};

const ours = (solver, options?) => (board) => {
  const trace = record(solver(gridOf(board), options));
  return { moves: trace.outcome.moves, steps: trace.length, kept: trace };
};

/** The least that any solver of our kind must do: ask for neighbours, and yield an object a step. It records nothing. */
function* yieldingBfs(maze) {
  const moves = new Int32Array(maze.size).fill(-1);
  const queue = new Int32Array(maze.size);
  moves[0] = 0;
  for (let front = 0, back = 1; ; front++) {
    const node = queue[front];
    yield { moves: moves[node] };
    if (maze.isGoal(node)) return;
    const neighbours = maze.neighbours(node);
    for (let i = 0; i < neighbours.length; i++) {
      const next = neighbours[i];
      if (moves[next] < 0) moves[(queue[back++] = next)] = moves[node] + 1;
      yield { moves: moves[next] };
    }
  }
}

export const CONTESTANTS = {
  bfs: ours(bfs),
  astar: ours(astar),
  astarNearest: ours(astar, { ties: 'nearest' }),

  pathFindingBfs({ rows, goal }) {
    operations = [];
    const grid = new recording.Grid(rows);
    const path = new recording.BreadthFirstFinder().findPath(0, 0, goal.x, goal.y, grid);
    const kept = [grid, operations, path];
    operations = undefined;
    return { moves: path.length - 1, kept };
  },

  pathFindingAStar({ rows, goal }) {
    const grid = new plain.Grid(rows);
    const path = new plain.AStarFinder().findPath(0, 0, goal.x, goal.y, grid);
    return { moves: path.length - 1, kept: grid };
  },

  easyStar({ rows, goal }) {
    const finder = new EasyStar.js();
    let moves;
    finder.setGrid(rows);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    finder.findPath(0, 0, goal.x, goal.y, (path) => (moves = path.length - 1));
    finder.calculate();
    return { moves, kept: finder };
  },

  bareGenerator(board) {
    let last;
    for (const state of yieldingBfs(gridOf(board))) last = state;
    return last;
  },

  bareLoop({ side, rows, goal }) {
    const walls = new Uint8Array(side * side);
    for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) walls[y * side + x] = rows[y][x];
    const parent = new Int32Array(side * side).fill(-1);
    const queue = new Int32Array(side * side);
    const end = goal.y * side + goal.x;
    parent[0] = 0;
    for (let front = 0, back = 1; queue[front] !== end; front++) {
      const node = queue[front];
      const x = node % side;
      for (let way = 0; way < 4; way++) {
        const next =
          way === 0 ? node - side : way === 1 ? node + 1 : way === 2 ? node + side : node - 1;
        const isOutside =
          next < 0 ||
          next >= walls.length ||
          (way === 1 && x === side - 1) ||
          (way === 3 && x === 0);
        if (isOutside || walls[next] || parent[next] >= 0) continue;
        parent[next] = node;
        queue[back++] = next;
      }
    }
    let moves = 0;
    for (let node = end; node !== 0; node = parent[node]) moves++;
    return { moves };
  },
};

/** With no object of a class alive, a forced collection throws its compiled code away. So each keeps one of everything. */
function specimens(board) {
  const paused = [bfs, astar, yieldingBfs].map((solver) => solver(gridOf(board)));
  const finder = new EasyStar.js();
  finder.setGrid(board.rows);
  finder.setAcceptableTiles([0]);
  finder.findPath(0, 0, board.goal.x, board.goal.y, () => {});
  finder.setIterationsPerCalculation(5);
  finder.calculate();
  return [
    Object.values(CONTESTANTS).map((run) => [run(board), run(board), run(board)]),
    paused.map((search) => [search, search.next(), search.next(), search.next()]),
    finder,
    new plain.Heap(),
  ];
}
globalThis.specimens = specimens(scattered(32));
