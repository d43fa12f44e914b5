import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readElement } from '../../src/embed/element/attributes.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { readHash, writeHash } from '../../src/storage/link.ts';
import { START } from '../../src/storage/scenario.ts';
import { writeFence } from '../../src/storage/write-fence.ts';
import { unpack, writeWorld } from '../../src/worlds/registry.ts';
import { withBoardFile } from '../../src/site/lessons/board-files.ts';
import { compileFile } from '../../src/site/lessons/compile.ts';
import { readFence } from '../../src/site/lessons/fences.ts';
import { LessonFolder } from '../../src/site/lessons/folder.ts';
import { readCourse } from '../../src/site/lessons/read-course.ts';
import { folderOf, lesson } from './folder.ts';

const EDGES = '1 2\n2 3\n3 4\n1 4\n4 5';
const COSTS = 'from,to,by car,by bike\nA,B,5,6\nB,C,1,2';
const SQUARE = '0,1,1,0\n1,0,0,1\n1,0,0,0\n0,1,0,0';
const FILES = { 'edges.txt': EDGES, 'square.csv': SQUARE, 'maze.txt': 'S.G' };

const fence = (opening, text = '') => '```' + opening + '\n' + text + '\n```';
const compile = (text) =>
  compileFile(readCourse(folderOf({ ...FILES, 'trial.md': lesson(text) })).lessons[0], []);
const propsOf = (lang, meta, text = '') =>
  readFence({ lang, meta, text, line: 1, isClosed: true }, new LessonFolder(folderOf(FILES))).props;
const textOf = (board) => writeWorld(board).text;

test.each([
  [
    fence('graph start=1 goal=5', EDGES),
    /trial\.md:5: which way do the edges run\?.*\n {2}direction=one-way: .*\n {2}direction=both-ways: /,
  ],
  [fence('graph start=A goal=C', COSTS), /trial\.md:5: .*\n {2}cost="by car": /],
  [
    fence('graph file=edges.txt start=1 goal=5'),
    /trial\.md:5: in edges\.txt, which way do the edges run\?.*\n {2}direction=one-way: /,
  ],
  [
    '<Player file="edges.txt" start="1" goal="5" />',
    /trial\.md:5: in edges\.txt, .*\n {2}direction="one-way": /,
  ],
  ['<Player file="square.csv" />', /trial\.md:5: in square\.csv, which kind of board is this\? C/],
  [fence('graph', EDGES), /trial\.md:5: which way do the edges run\? Choose one:/],
  [fence('graph direction=one-way', EDGES), /no start and no goal.*"start 1".*"goal 5"/],
  [fence('maze', '..#\n#..'), /trial\.md:5: the maze has no start and no goal/],
  [fence('maze', 'S.?\n#.G'), /trial\.md:6: "\?" .* the wall, start or goal option/],
  [fence('graph direction=up', EDGES), /trial\.md:5: "direction" must be one-way or both-ways/],
  [fence('maze direction=one-way', 'S.G'), /trial\.md:5: a direction of edges is for graphs/],
  [fence('maze noGoal=true', 'S..'), /trial\.md:5: only a graph can be played with no goal/],
  ['<Player file="maze.txt" noGoal />', /trial\.md:5: only a graph can be played with no goal/],
  ['<Player file="maze.txt" as="tree" />', /trial\.md:5: "as" must be maze, graph or puzzle/],
])('%j fails the build at its own line', async (text, message) => {
  await expect(compile(text)).rejects.toThrow(message);
});

test('a fence takes the answer, with its board in it or in a file', () => {
  const meta = 'start=1 noGoal=true direction=one-way';
  for (const props of [propsOf('graph', meta, EDGES), propsOf('graph', `file=edges.txt ${meta}`)])
    expect(textOf(unpack(props.packed))).toMatch(/^start 1\nno goal\n[^]*1 -> 2\n/);
  const { packed } = propsOf('graph', 'start=A goal=C cost="by bike"', COSTS);
  expect(textOf(unpack(packed))).toContain('A - B 6');
});

test('a <Player> with a file takes its kind', () => {
  const folder = new LessonFolder(folderOf(FILES));
  const tag = withBoardFile('<Player as="maze" file="square.csv" start="A1" goal="D4" />', folder);
  expect(tag).toMatch(/^<Player \{\.\.\..*"kind":"maze".* start="A1" goal="D4" \/>$/);
});

test('the element asks in attributes, and takes them', () => {
  const given = { kind: 'graph', start: '1', 'no-goal': '' };
  expect(() => readScenario(readElement(given, EDGES))).toThrow('\n  direction="both-ways": ');
  const { board } = readScenario(readElement({ ...given, direction: 'both-ways' }, EDGES));
  expect([board.goals, board.links[0].isOneWay]).toEqual([[], false]);
});

test.each([
  { graph: EDGES, start: '1', noGoal: true, direction: 'one-way' },
  { graph: `# Directed graph\n${EDGES}`, start: '1', goal: '5', direction: 'both-ways' },
  { graph: `7 7\n${EDGES}`, start: '1', goal: '5', direction: 'both-ways', header: 1 },
  { graph: COSTS, start: 'A', goal: 'C', cost: 'by car' },
  { graph: 'start S\ngoal G\nS at=0,0\nA at=9,0\nG at=9,9\nS - A 2' },
  { maze: SQUARE, wall: '0', start: 'B1', goal: 'C1' },
  { maze: '234\n567\n892', start: 'A1', goal: 'C3' },
  { puzzle: '1 2 3\n4 _ 6\n7 5 8', goal: 'blank-first' },
  { puzzle: '1 2 3\n4 _ 6\n7 5 8', goal: '1 2 3/8 0 4/7 6 5' },
])('a link and a copied fence hold %j with no question', (text) => {
  const snapshot = { ...readScenario(text), grain: 'cell', place: START };
  const written = writeWorld(snapshot.board);
  expect(writeWorld(readHash(writeHash(snapshot)).board)).toEqual(written);
  const [, kind, meta, body] = /^```(\w+) (.*)\n([^]*)\n```\n$/.exec(writeFence(snapshot));
  const { packed, ...props } = propsOf(kind, meta, body);
  expect(writeWorld(readScenario(props, packed).board)).toEqual(written);
});

const inBytes = (bytes) => Buffer.from(lesson(`One.\n\n${bytes}`), 'latin1');

test.each([
  ['Windows-1251', '\xcf\xee\xe8\xf1\xea \xe2 \xf8\xe8\xf0\xe8\xed\xf3'],
  ['GBK', '\xcb\xd1\xcb\xf7'],
  ['Shift JIS', '\x82\xb1\x82\xea\x82\xcd\x96\xc0\x98\x48\x82\xc5\x82\xb7'],
  ['UTF-8 with a Windows-1252 byte', 'Caf\xc3\xa9 or caf\xe9'],
])('a lesson in %s is refused', (_, bytes) => {
  expect(() => readCourse(folderOf({ 'trial.md': inBytes(bytes) }))).toThrow(
    /trial\.md:7: .*save it as UTF-8\.$/,
  );
});

test('a lesson in Windows-1252 opens', () => {
  const folder = folderOf({ 'trial.md': inBytes('Gr\xf6\xdfe \x96 \x93d\xe9j\xe0\x94, 5 \x80') });
  expect(readCourse(folder).lessons[0].body).toContain('Größe – “déjà”, 5 €');
});

/** A piece of text that only the code of each part holds. */
const IMPORTER_MARKS = {
  choosing: 'in any format that Mazewalk reads',
  questions: 'Choose one:',
  png: 'IHDR',
  dot: 'digraph',
  xml: 'CDATA',
  csv: 'parseRows',
};
const scriptAt = (path) => readFileSync(join('dist/site', path), 'utf8');
const marksIn = (script) =>
  Object.keys(IMPORTER_MARKS).filter((name) => script.includes(IMPORTER_MARKS[name]));

const scriptsOf = (page) =>
  Array.from(scriptAt(page).matchAll(/<script[^>]* src="([^"]+)"/g), ([, path]) =>
    scriptAt(path),
  ).join();

test.each(readdirSync('dist/site').filter((name) => name.endsWith('.html')))(
  'the scripts that %s opens with hold no importers',
  (page) => {
    // These read boards in our own formats, so they have the catalogue that holds three of the marks.
    const hasCatalogue = /^(playground|code|mouse|fifteen|sliding-puzzle)\./.test(page);
    const allowed = hasCatalogue ? ['choosing', 'questions', 'dot'] : [];
    expect(marksIn(scriptsOf(page)).filter((mark) => !allowed.includes(mark))).toEqual([]);
  },
);

test('a lesson with no game holds none', () => {
  const [id] = Object.keys(JSON.parse(readFileSync('src/locales/en/games.json', 'utf8')));
  const holdsGame = (page) => scriptsOf(page).includes(id);
  expect(['trap-the-cat.html', 'dfs.html'].map(holdsGame)).toEqual([true, false]);
});

test('the element holds every importer', () => {
  expect(marksIn(scriptAt('mazewalk.js'))).toEqual(Object.keys(IMPORTER_MARKS));
});
