import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileLesson } from '../../src/site/lessons/compile.ts';
import { readCheck } from '../../src/site/lessons/check-fence.ts';

const compile = async (body, aims = []) => (await compileLesson({ body, aims }, [])).code;
/** A fence that opens on line 3. */
const fence = (opening, text) => `Text.\n\n\`\`\`${opening}\n${text}\n\`\`\`\n`;

function challenge({ maze = 'S...\n....\nG..#', kind = 'maze', ...changes }) {
  const options = {
    solver: 'bfs,dfs',
    title: 'Go',
    challenge: 'dfs.moves = bfs.moves',
    answer: 'B1+B2',
    ...changes,
  };
  const words = Object.entries(options).flatMap(([name, value]) =>
    value ? `${name}="${value}"` : [],
  );
  return fence(`${kind} ${words.join(' ')}`, maze);
}

test.each([
  [{ answer: 'D1' }, 'the answer D1 does not win. DFS takes 8 moves and BFS takes 2.'],
  [{ answer: 'A2+B1' }, 'does not win. No path reaches the goal'],
  [{ challenge: 'bfs.moves = 2' }, 'is won with no change'],
  [{ most: 1 }, 'changes 2 cells, but the limit is 1'],
  [{ edit: 'goal' }, 'changes 2 cells, but the limit is 1'],
  [{ most: 'few' }, 'most must be a whole number'],
  [{ answer: '' }, 'needs an answer'],
  [{ answer: 'B1+b1' }, 'b1 is given twice'],
  [{ answer: 'A1' }, 'A1 is the start'],
  [{ answer: 'D3' }, 'D3 is one of the maze’s own walls'],
  [{ answer: 'Z9' }, 'Z9 is outside the board'],
  [{ title: '' }, 'needs its task'],
  [{ predict: 2 }, 'cannot also have "predict"'],
  [{ edit: 'paint' }, 'edit must be add, remove, walls, cost or goal'],
  [{ challenge: '' }, '"answer" is for a fence with a challenge'],
  [{ challenge: 'dfs.moves == 2' }, 'is not a condition'],
  [{ challenge: 'dfs.moves = 2 and' }, 'is not a condition'],
  [{ challenge: 'dfs.moves = bfs.moves + 2' }, '"bfs.moves + 2" is not a term'],
  [{ challenge: 'lee.moves = 2' }, '"lee" is not a solver of this fence'],
  [{ challenge: 'dfs.result = 2' }, 'compares a result with a number'],
  [{ challenge: 'dfs.result < found' }, 'compare results with = or !='],
  [{ challenge: '2 * dfs.result = found' }, 'multiplies a result'],
  [{ challenge: '1 < 2' }, 'names no solver'],
  [{ solver: 'bfs,dfs,dfs' }, 'runs dfs twice'],
  [{ kind: 'graph', maze: 'start A\ngoal B\nA -> B' }, 'needs a maze drawn with block walls'],
  [{ maze: '+--+--+\n|S  G |\n+--+--+' }, 'needs a maze drawn with block walls'],
])('a challenge with %j is refused at its line', async (changes, reason) => {
  await expect(compile(challenge(changes))).rejects.toMatchObject({
    line: 3,
    reason: expect.stringContaining(reason),
  });
});

const RIGHT = '- [x] Yes.\n  It is.';
const WRONG = '- [ ] No.\n  It is not.';

test.each([
  [`${RIGHT}\n${WRONG}`, 3, 'begins with its question'],
  [`Is it?\n${RIGHT}`, 3, 'at least two options'],
  [`Is it?\n${RIGHT}\n- [ ] No.`, 7, 'needs a reason'],
  [`Is it?\n${RIGHT}\n- [ ]\n  No.`, 7, 'has no text'],
  [`Is it?\n${RIGHT}\n- [ ] No.\nIt is not.`, 8, 'indent a reason'],
  [`Is it?\n${RIGHT}\n  - [ ] No.\n${WRONG}`, 7, 'not indented'],
  [`Is it?\n${RIGHT}\n- [x] Too.\n  It is.`, 7, 'exactly one option with [x], not 2'],
  [`Is it?\n${WRONG}\n- [ ] Nor.\n  No.`, 3, 'exactly one option with [x], not 0'],
  [`Is it?\n${RIGHT}\n${WRONG}\n${WRONG}`, 9, 'given twice'],
  [`Is it \`C4?\n${RIGHT}\n${WRONG}`, 4, 'backtick is not closed'],
])('the check %j is refused at line %i', async (text, line, reason) => {
  await expect(compile(fence('check', text))).rejects.toMatchObject({
    line,
    reason: expect.stringContaining(reason),
  });
});

test('a question and a reason may run over several lines', () => {
  expect(readCheck(`Is\nit?\n\n${WRONG}\n  Not at all.\n\n${RIGHT}`)).toEqual({
    question: 'Is it?',
    options: [
      { text: 'No.', reason: 'It is not. Not at all.' },
      { text: 'Yes.', reason: 'It is.' },
    ],
    answer: 1,
  });
});

test('the manual’s examples compile, each importing only its own component', async () => {
  const manual = readFileSync('docs/lessons.md', 'utf8');
  const examples = Array.from(manual.matchAll(/^````md\n(```[^]*?)^````/gm), (match) => match[1]);
  const codes = await Promise.all(examples.map((example) => compile(example)));
  expect(codes.map((code) => code.match(/import (Challenge|Check|Exercise|Aims)/g))).toEqual([
    ['import Challenge'],
    ['import Check'],
    ['import Exercise'],
    ['import Exercise'],
  ]);
});

test('the aims follow an opening paragraph, and otherwise come first', async () => {
  expect(await compile('Why?\n\nSo.', ['say'])).toMatch(/Why\?<\/p>\s*<Aims .*\s*<p>So/);
  expect(await compile('## Why\n\nSo.', ['say'])).toMatch(/<Aims .*\s*<h2/);
});
