// Plays the course's challenges on the text of their mazes with the plain library, apart from the code that judges them.
import {
  allPaths,
  astar,
  bfs,
  dfs,
  dijkstra,
  greedy,
  lee,
  micromouse,
  parseMaze,
  record,
  stackSearch,
  wallFollower,
} from '../../src/index.ts';

/** What each challenge's title asks for, by its id. */
const AIMS = {
  mislead: (run) => run(micromouse).moves >= 2 * run(bfs).moves,
  trap: (run) => run(wallFollower).result === 'looping',
  delay: (run) => run(lee).moves >= 8,
  last: (run) => run(bfs).expanded === 23,
  steer: (run) => run(dfs).moves === 3,
  double: (run) => run(dfs).moves >= 2 * run(bfs).moves,
  expose: (run) => run(stackSearch).moves > run(bfs).moves,
  tame: (run) => run(allPaths).expanded < 100,
  flood: (run) => run(dijkstra).moves >= 9,
  widen: (run) => run((board) => astar(board, { ties: 'nearest' })).expanded >= 12,
  lure: (run) => run(greedy).cost > run(astar).cost,
};

const SYMBOLS = { add: '.#', remove: '#.', cost: '.5', goal: '.G' };

const cellsOf = (maze) =>
  maze
    .trim()
    .split('\n')
    .map((row, y) =>
      [...row].map((symbol, x) => ({ symbol, name: String.fromCharCode(65 + x) + (y + 1) })),
    );

export const changeable = ({ settings: { maze, edit } }) =>
  cellsOf(maze)
    .flat()
    .filter(({ symbol }) => symbol === SYMBOLS[edit][0])
    .map(({ name }) => name);

/** Whether changing these cells does what the title asks, and leaves a path. */
export function wins({ settings: { id, maze, edit } }, changes) {
  const rest = edit === 'goal' && changes.length > 0 ? maze.replace('G', '.') : maze;
  const text = cellsOf(rest)
    .map((row) =>
      row.map(({ symbol, name }) => (changes.includes(name) ? SYMBOLS[edit][1] : symbol)).join(''),
    )
    .join('\n');
  const board = parseMaze(text);
  const run = (search) => record(search(board)).outcome;
  return run(bfs).result === 'found' && AIMS[id](run);
}
