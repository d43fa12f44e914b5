// `mazewalk solve` on a hard fifteen puzzle, beside BFS, which is the default on every other board.
import { figure, printTable } from './measure.ts';
import { inOwnProcess } from './own-process.ts';

/** The first of Korf's 100 boards, and its published length. */
const BOARD = '14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3';
const MOVES = 57;

function solve(...flags) {
  const args = ['src/cli/bin.js', 'solve', '-', '--goal', 'blank-first', '--json', ...flags];
  const { stdout, seconds, megabytes } = inOwnProcess(args, BOARD);
  const { result, moves } = JSON.parse(stdout);
  const answer = result === 'found' ? `${moves} moves` : 'gives up';
  return { moves, text: `${answer} after ${figure(seconds)} s and ${figure(megabytes)} MB` };
}

export function benchSolve() {
  const [chosen, bfs] = [solve(), solve('--solver', 'bfs')];
  printTable(
    ["Korf's first board", 'Result'],
    [
      ['no `--solver`', chosen.text],
      ['`--solver bfs`', bfs.text],
    ],
  );
  return [
    [
      '`mazewalk solve` on a hard fifteen puzzle with no `--solver`',
      'an optimal path',
      `${chosen.text}; BFS ${bfs.text}`,
      chosen.moves === MOVES ? 'yes' : 'no',
    ],
  ];
}
