import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attempt } from '../../src/core/input-error.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { readBoard } from '../../src/storage/board-file.ts';
import { readHash, writeHash } from '../../src/storage/link.ts';
import { writeFence } from '../../src/storage/write-fence.ts';
import { changedRules } from '../../src/timeline/option-labels.ts';
import { legendOf, usesCategory } from '../../src/timeline/scene/legend.ts';
import { ON_BOARD } from '../../src/timeline/scene/on-board.ts';
import { ALL_SOURCES } from '../../src/ui/lesson/all-sources.ts';
import { openPlayback } from '../../src/ui/lesson/player-props.ts';
import { placeMenu } from '../../src/ui/player/place-menu.ts';
import { Playback } from '../../src/ui/player/playback.svelte.ts';
import { inEnglish } from '../support/words.ts';

const open = (props) =>
  openPlayback({ ...ALL_SOURCES, ...(props.graph ? {} : { maze: 'S.G' }), ...props });
const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8');

test.each([
  [undefined, undefined, []],
  ['code', 'code', []],
  ['rules+tree', 'tree', ['rules']],
  ['curve landmarks', undefined, ['curve', 'landmarks']],
])('show=%s is kept by a link', (show, panel, extras) => {
  const linked = Playback.of(readHash(writeHash(open({ show }).snapshot)));
  expect(linked.snapshot).toMatchObject({ panel, extras });
});

test('show refuses an unknown name and a second view', () => {
  expect(() => open({ show: 'code+chart' })).toThrow(/must be .*rules.*"code\+chart"/);
  expect(() => open({ show: 'code+tree' })).toThrow('one view, but it has both code and tree');
});

test('a stored board keeps its extras, and an older one has none', () => {
  const snapshot = readBoard(fixture('board-4-extras.json'));
  expect(writeFence(snapshot, undefined)).toContain('show=tree+curve+rules');
  expect(Playback.of(readBoard(fixture('board-4-puzzle.json'))).snapshot.extras).toEqual([]);
});

const changesIn = ({ lanes, givenConfigs }) => inEnglish(changedRules(lanes, givenConfigs));

test("only an option that differs from the lesson's is named as changed", () => {
  const playback = open({ solver: 'bfs', mark: 'take' });
  expect(changesIn(playback)).toEqual([]);
  playback.setOptions(playback.lanes, { mark: 'add' });
  expect(changesIn(playback)).toEqual(['marked when added']);
  playback.show('start');
  expect(changesIn(playback)).toEqual([]);
});

test('a link names the options that are not the defaults, and a course stands for its own', () => {
  const linked = (props) => Playback.of(readHash(writeHash(open(props).snapshot)));
  expect(changesIn(linked({ solver: 'bfs,dfs,astar' }))).toEqual([]);
  expect(changesIn(linked({ mark: 'take' }))).toEqual(['marked when taken']);
  expect(changesIn(linked({ convention: 'aima' }))).toHaveLength(1);
});

const swatchesOf = (props) => legendOf(open(props).lanes).map(({ swatch }) => swatch);

test.each([
  ['wall', { maze: 'S#\n.G' }, { maze: 'S.G' }],
  ['path line', { maze: 'S.G' }, { maze: 'S#G' }],
  ['visited', { solver: 'dfs', maze: 'G.S.' }, { solver: 'dfs', maze: 'S.G' }],
  [
    'cheaper round',
    { solver: 'dijkstra', graph: 'start A\ngoal C\nA - B 1\nB - C 1\nA - C 5' },
    { solver: 'dijkstra', graph: 'start A\ngoal C\nA - B 1\nB - C 1' },
  ],
])('the legend lists "%s" only for a run that has it', (swatch, having, lacking) => {
  expect(swatchesOf(having)).toContain(swatch);
  expect(swatchesOf(lacking)).not.toContain(swatch);
});

/** The things of the legend that are on the board, at each stop. */
function thingsByStop(props) {
  const { lanes, timeline } = open(props);
  const things = legendOf(lanes).flatMap(({ thing }) => thing ?? []);
  const stepAt = (stop) => timeline.stepAt(Math.max(0, stop), lanes[0]);
  return Array.from({ length: timeline.lastStop + 1 }, (_, stop) =>
    things
      .filter(
        (thing) => stepAt(stop) >= 0 && ON_BOARD[thing](lanes[0], stepAt(stop), stepAt(stop - 1)),
      )
      .join(' '),
  );
}

test('an entry of the legend is seen only while its thing is on the board', () => {
  expect(thingsByStop({ solver: 'bfs' })).toEqual([
    'waiting current',
    'waiting current',
    'waiting visited current',
    'visited current path',
  ]);
  const stops = thingsByStop({
    solver: 'dijkstra',
    graph: 'start A\ngoal C\nA - B 1\nB - C 1\nA - C 5',
  });
  expect(stops.map((things) => things.includes('cheaper'))).toEqual([false, false, true, false]);
});

test.each(SOLVERS.map(({ id }) => id))(
  'each entry of the legend of %s is seen at some step',
  (solver) => {
    const boards = [
      { graph: 'start A\ngoal D\nA - B 1\nB - C 1\nA - C 5\nC - D 1\nB - E 9' },
      { graph: 'start A\ngoal C\nA -> B\nA -> C' },
      { maze: '..S\n#.#\nG..' },
    ];
    const board = boards.find(
      (each) => !(attempt(() => open({ ...each, solver })) instanceof Error),
    );
    const things = legendOf(open({ ...board, solver }).lanes).flatMap(({ thing }) => thing ?? []);
    const seen = thingsByStop({ ...board, solver })
      .join(' ')
      .split(' ');
    expect(things.filter((thing) => !seen.includes(thing))).toEqual([]);
  },
);

test('the legend lists a category only if some node gets it', () => {
  const hasCutVertex = (edges) => {
    const [lane] = open({ solver: 'bridges', graph: `start A\nno goal\n${edges}` }).lanes;
    return usesCategory(lane, lane.layersWith('colour')[0], 'cut');
  };
  expect([hasCutVertex('A - B\nB - C'), hasCutVertex('A - B\nB - C\nC - A')]).toEqual([
    true,
    false,
  ]);
});

test.each([
  [390, 720],
  [1280, 720],
  [320, 240],
])('in a window of %d by %d, the menu is on screen and clear of its button', (width, height) => {
  const menu = { width: Math.min(365, width - 12), height: 500 };
  for (let top = 0; top + 40 <= height; top += 20) {
    for (const left of [0, width / 2, width - 60]) {
      const button = { left, top, right: left + 60, bottom: top + 40 };
      const at = placeMenu(button, menu, { width, height });
      const [right, bottom] = [at.left + menu.width, at.top + at.height];
      expect(Math.min(at.left, at.top, width - right, height - bottom)).toBeGreaterThan(0);
      expect(right <= left || bottom <= top || at.top >= button.bottom).toBe(true);
      expect(at.height).toBeGreaterThan(height / 3);
    }
  }
});
