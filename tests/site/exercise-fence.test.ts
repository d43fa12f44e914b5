import { expect, test } from 'vitest';
import { builtInExercise } from '../../src/assessment/exercises/exercise.ts';
import { compileLesson } from '../../src/site/lessons/compile.ts';
import { readExercise } from '../../src/site/lessons/exercise-fence.ts';
import { findExercise } from '../../src/site/lessons/find-exercise.ts';
import { lessonStarter } from '../../src/ui/lesson/exercise-text.ts';
import { lesson } from './folder.ts';

const fence = (options, text = '') => `\`\`\`exercise ${options}\n${text}\n\`\`\`\n`;
const compile = (body) => compileLesson({ body: `Text.\n\n${body}`, aims: [] }, []);

const OWN = `search: dijkstra
world: maze
function: find_way
task: |
  Cross the
  \`swamp\`.

  Be quick.
python: |
  def find_way(maze, start, goal):
      # {yours} <here>
      pass
boards:
  - |
    S3
    #G`;

test("an author's exercise is read whole", () => {
  expect(readExercise({ id: 'swamp', title: 'Go' }, OWN)).toEqual({
    title: 'Go',
    task: ['Cross the `swamp`.', 'Be quick.'],
    exercise: {
      id: 'swamp',
      search: 'dijkstra',
      world: 'maze',
      functionName: 'find_way',
      starter: { python: 'def find_way(maze, start, goal):\n    # {yours} <here>\n    pass\n' },
      boards: [
        {
          maze: [
            [1, 3],
            ['#', 1],
          ],
          start: [0, 0],
          goal: [1, 1],
        },
      ],
    },
  });
});

test('our starter does not repeat the task that stands beside it', () => {
  expect(lessonStarter(builtInExercise('astar-maze'), 'python')).toBe(
    'def astar(maze, start, goal):\n    # Your code goes here.\n    return None\n',
  );
});

// The fence opens on line 3.
test.each([
  ['', '', 3, 'needs name= with bfs, bfs-maze'],
  ['name=bsf', '', 3, 'there is no exercise "bsf"'],
  ['name=bfs solver=bfs', '', 3, 'no option "solver"'],
  ['id=a search=bfs', '', 3, 'Write "search: ..." inside the fence'],
  ['name=bfs id=a/b', '', 3, 'only letters, digits'],
  ['name=bfs start=A', '', 3, 'with boards of its own'],
  ['', 'search: bfs', 3, 'needs an id'],
  ['name=bfs', 'def bfs(graph)', 4, 'as in "search: bfs"'],
  ['name=bfs', 'task: Go.\nworld: maze', 5, 'sets the search and the world'],
  ['name=bfs', 'task: Go.\ntask: Stop.', 5, 'not valid YAML'],
  ['name=bfs', 'task: Avoid each # in it.', 4, 'write "|" here'],
  ['name=bfs', 'task: Write `bfs.', 4, 'backtick is not closed'],
  ['id=a', 'search: bfs\nlanguage: c', 5, 'no setting "language"'],
  ['id=a', 'search: greedy', 4, 'search must be bfs, dfs'],
  ['id=a', 'search: wall-follower\nworld: graph', 5, 'needs a maze'],
  ['id=a', 'search: bfs\nfunction: go(graph)', 5, 'cannot name a function'],
  ['id=a', 'search: bfs\nfunction: pass', 5, 'cannot name a function'],
  ['id=a', 'search: bfs\npython: |\n  def go(): pass', 5, 'does not define bfs'],
  ['name=bfs-maze', 'boards: S.G', 4, 'must be a list'],
  ['name=bfs-maze', 'boards:\n  - S.\n    .G', 5, 'write "|" here'],
  ['name=bfs-maze', 'boards:\n  - |\n    S.G\n  - |\n    SGG', 7, 'exactly one goal'],
  ['name=bfs', 'boards:\n  - |\n    start A\n    goal C\n    A - B', 7, '"C" is not in this graph'],
])('the exercise %j with %j is refused at line %i', async (options, text, line, reason) => {
  await expect(compile(fence(options, text))).rejects.toMatchObject({
    line,
    reason: expect.stringContaining(reason),
  });
});

test('a starter reaches the page as it was written', async () => {
  const { code } = await compile(fence('id=swamp', OWN));
  expect(code).toContain('# {yours} \\u003chere>');
});

test('a misspelt fence is refused', async () => {
  await expect(compile('```excercise name=bfs\n\n```')).rejects.toThrow('begins with "exercise"');
});

test('an exercise is found by its id, but not in an example of a fence', async () => {
  const example = `\`\`\`\`md\n${fence('name=dfs')}\`\`\`\`\n`;
  const text = lesson([fence('name=bfs'), example, fence('id=swamp', OWN)].join('\n'));
  expect(await findExercise(text, 'bfs')).toEqual(builtInExercise('bfs'));
  expect(await findExercise(text, 'swamp')).toEqual(readExercise({ id: 'swamp' }, OWN).exercise);
  await expect(findExercise(text, 'dfs')).rejects.toThrow('no exercise "dfs". Use bfs or swamp.');
  await expect(findExercise(lesson(fence('name=no')), 'no')).rejects.toMatchObject({ line: 5 });
});
