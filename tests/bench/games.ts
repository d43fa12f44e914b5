// Times the games' searches. Given a JSON list of { tiles, moves } whose goal has the blank first, it solves those too.
import { readFileSync } from 'node:fs';
import { winningLine } from '../../src/games/cat/hint.ts';
import { startGame } from '../../src/games/cat/rules.ts';
import { solveShortest } from '../../src/games/fifteen/fast-ida-star.ts';
import { buildPatterns } from '../../src/games/fifteen/pattern-database.ts';
import { solveByBeamSearch } from '../../src/games/fifteen/beam-solver.ts';
import { shuffle } from '../../src/games/fifteen/rules.ts';
import { solvedTiles } from '../../src/worlds/puzzle/tiles.ts';
import { rank } from './measure.ts';

const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const whole = (number) => Math.round(number).toLocaleString('en');

function measure(name, inputs, solve, remark) {
  const times = [];
  const answers = inputs.map((input) => {
    const begun = performance.now();
    const answer = solve(input);
    times.push(performance.now() - begun);
    return answer;
  });
  const figures = [sum(times), rank(times, 0.5), rank(times, 0.95), rank(times, 1)].map(whole);
  console.log(`| ${[name, ...figures, remark(answers)].join(' | ')} |`);
  return answers;
}

export function benchGames(file) {
  console.log('| Search | Total ms | Median | 95% | Longest | Result |\n|-|-|-|-|-|-|');
  const [patterns] = measure(
    'Building the 4 by 4 tables',
    [solvedTiles(4)],
    buildPatterns,
    () => '',
  );
  const nodes = (answers) => `${whole(sum(answers.map((answer) => answer.nodes)))} nodes`;

  if (file) {
    const boards = JSON.parse(readFileSync(file, 'utf8'));
    measure(
      `Shortest, ${boards.length} given boards`,
      boards,
      ({ tiles }) => solveShortest(tiles, solvedTiles(4, 'blank-first'), patterns),
      (answers) => {
        const right = answers.filter(({ slides }, i) => slides.length === boards[i].moves).length;
        if (right < boards.length) process.exitCode = 1;
        return `${right} at the given length, ${nodes(answers)}`;
      },
    );
  }
  measure(
    'Shortest, 100 shuffles of 4 by 4',
    seeds(100).map((seed) => shuffle(4, seed)),
    (tiles) => solveShortest(tiles, solvedTiles(4), patterns),
    nodes,
  );
  measure(
    'Good, 30 shuffles of 5 by 5',
    seeds(30).map((seed) => shuffle(5, seed)),
    solveByBeamSearch,
    (answers) => {
      const lengths = answers.map((slides) => slides.length);
      return `a median of ${rank(lengths, 0.5)} moves, at most ${rank(lengths, 1)}`;
    },
  );
  measure(
    'Hints, 300 openings of the cat',
    seeds(300).map((seed) => startGame({ size: 9, seed }).boards[0]),
    winningLine,
    (lines) => `${lines.filter(Boolean).length} won`,
  );
}
