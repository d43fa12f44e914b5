import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { CARVERS } from '../../src/carvers/registry.ts';
import { readBoard } from '../../src/storage/board-file.ts';
import { writeBoard } from '../../src/storage/write-board.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { writeFence } from '../../src/storage/write-fence.ts';
import { checksum } from '../../src/storage/link-hash.ts';
import { readHash, writeHash } from '../../src/storage/link.ts';
import { readMouseRecord, writeMouseRecord } from '../../src/storage/mouse-record.ts';
import { readGeneratorSettings } from '../../src/storage/generator-settings.ts';
import { writeMatrix, writeMaze } from '../../src/worlds/maze/write-maze.ts';
import { fenceOptions } from '../../src/site/lessons/fences.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { unmetNeed } from '../../src/solvers/needs.ts';
import { parseMaze } from '../../src/index.ts';
import { options, seeded } from '../support/boards.ts';
import { contentsOf, grids } from '../support/grids.ts';

const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8');
const plain = (snapshot) => ({ ...snapshot, board: contentsOf(snapshot.board) });
const changed = (text, changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

const FOR_MAZES = SOLVERS.filter(({ needs }) => !unmetNeed(needs, parseMaze('SG')));

const snapshots = fc.record({
  board: grids,
  panel: fc.constantFrom(undefined, 'tree', 'none'),
  configs: fc.array(fc.record({ solver: fc.constantFrom(...FOR_MAZES), options }), {
    minLength: 1,
    maxLength: 4,
  }),
  carving: fc.constantFrom(undefined, undefined, {
    carvers: CARVERS,
    width: 5,
    height: 3,
    walls: 'block',
    seed: 8,
    loops: 1,
  }),
  budget: fc.constantFrom(undefined, 1_000_000),
  grain: fc.constantFrom('line', 'cell', 'wave'),
  place: fc.record({ beat: fc.nat(), offset: fc.nat(9) }),
});

test('files and links give back exactly what was put in', () => {
  fc.assert(
    fc.property(snapshots, (snapshot) => {
      expect(plain(readBoard(writeBoard(snapshot)))).toEqual(plain(snapshot));
      expect(plain(readHash(writeHash(snapshot)))).toEqual(plain(snapshot));
    }),
    seeded(400),
  );
});

test('a copied fence gives back its board, solvers and options, or its carving', () => {
  fc.assert(
    fc.property(snapshots, (snapshot) => {
      const [, meta, maze] = /^```maze (.*)\n([^]*)```\n$/.exec(writeFence(snapshot, undefined));
      const { by = 'cell', show, ...text } = fenceOptions(meta, 1);
      const { board, configs, carving } = readScenario({ ...text, maze });
      expect([by, show, carving]).toEqual([snapshot.grain, snapshot.panel, snapshot.carving]);
      if (!carving)
        expect([contentsOf(board), configs]).toEqual([
          contentsOf(snapshot.board),
          snapshot.configs,
        ]);
    }),
    seeded(),
  );
});

describe('version 1 opens whole', () => {
  test.each([
    ['a board file', () => readBoard(fixture('board-1.json'))],
    ['a link', () => readHash(fixture('link-1.txt'))],
  ])('%s', (_, read) => {
    const { board, configs, carving, ...rest } = read();
    expect(writeMaze(board)).toEqual({ maze: '.5#\n...', start: 'B1', goal: ['C2', 'A2'] });
    expect(
      configs.map(({ solver, options }) => `${solver.id} ${options.order} ${options.hand}`),
    ).toEqual(['all-paths down,left,up,right right', 'wall-follower up,right,down,left left']);
    expect(carving).toMatchObject({
      carvers: [{ id: 'prim' }],
      width: 3,
      height: 2,
      walls: 'thin',
      seed: 7,
      loops: 1,
    });
    expect(rest).toEqual({ budget: 1_000_000, grain: 'line', place: { beat: 2, offset: 1 } });
  });

  test('the playground settings', () => {
    expect(readGeneratorSettings(fixture('recipe-1.json'))).toEqual({
      density: 80,
      wallSeed: 12,
      carver: 'wilson',
      seed: 77,
      loops: 3,
    });
  });

  test('a mouse record', () => {
    const game = readMouseRecord(fixture('mouse-1.json'));
    expect(game).toMatchObject({
      heading: 'down',
      moves: 2,
      limitMs: 60_000,
      elapsedMs: 1500,
      assisted: true,
    });
    expect(writeMatrix(game.maze, game.mouse)).toBe('0 0 1\n1 6 1\n1 0 0\n');
    expect(JSON.parse(writeMouseRecord(game))).toEqual({
      ...JSON.parse(fixture('mouse-1.json')),
      version: 2,
      edited: false,
    });
  });
});

describe('version 2 opens whole', () => {
  test('a mouse record', () => {
    const game = readMouseRecord(fixture('mouse-2.json'));
    expect(game.edited).toBe(true);
    expect(JSON.parse(writeMouseRecord(game))).toEqual(JSON.parse(fixture('mouse-2.json')));
  });

  const chosen = ({ configs }) =>
    configs.map(({ solver, options }) => ({ id: solver.id, ...options }));

  test.each([
    ['a file', () => readBoard(fixture('board-2-graph.json'))],
    ['a link', () => readHash(fixture('link-1-board-2.txt'))],
  ])('a graph in %s', (_, read) => {
    const snapshot = read();
    expect(snapshot.board.vertices).toEqual([
      { name: 'Târgu Mureș', estimate: 3, at: { x: -1.5, y: 20 } },
      { name: 'Room 2' },
      { name: 'G' },
      { name: 'lone' },
    ]);
    expect(snapshot.board).toMatchObject({
      start: 0,
      goals: [2, 1],
      links: [
        { from: 0, to: 1, cost: 2.5, isOneWay: true },
        { from: 1, to: 2, cost: 0, isOneWay: false },
      ],
    });
    expect(chosen(snapshot)).toMatchObject([
      { id: 'astar', order: 'listed', goalTest: 'add', ties: 'name', estimate: 'given' },
      { id: 'stack-search', convention: 'cs188', mark: 'take', countGoal: false, reopen: true },
    ]);
    expect(chosen(snapshot)[0]).toMatchObject({ weight: 1.5, reopen: false, mark: 'add' });
    expect(snapshot).toMatchObject({ grain: 'line', panel: 'tree', place: { beat: 1, offset: 1 } });
  });

  test('a maze with diagonals', () => {
    const snapshot = readBoard(fixture('board-2-maze.json'));
    expect(writeMaze(snapshot.board)).toEqual({ maze: 'S5#\n..G' });
    expect(snapshot.board.hasDiagonals).toBe(true);
    expect(chosen(snapshot)).toMatchObject([
      { id: 'dijkstra', convention: 'cs50', order: ['up', 'down', 'left', 'right'], mark: 'take' },
    ]);
  });
});

describe('a link', () => {
  const link = fixture('link-1.txt').trim();

  test('cut off anywhere, or with any character changed, is refused', () => {
    for (let i = '#board='.length; i < link.length; i++) {
      expect(() => readHash(link.slice(0, i))).toThrow('cut off or damaged');
      expect(() =>
        readHash(link.slice(0, i) + (link[i] === 'x' ? 'y' : 'x') + link.slice(i + 1)),
      ).toThrow('cut off or damaged');
    }
  });

  test('from a newer version says so', () => {
    expect(() => readHash('#board=2.anything')).toThrow('newer Mazewalk');
  });

  test('that unpacks past the size limit is refused', () => {
    const data = Buffer.from(deflateSync(new Uint8Array(40 << 20))).toString('base64url');
    expect(() => readHash(`#board=1.${checksum(data)}.${data}`)).toThrow('32 MB');
  });
});

test.each([
  ['cut off', (text) => text.slice(0, 60), /board is cut off/],
  ['newer', (text) => changed(text, { version: 99 }), /newer Mazewalk \(version 99/],
  ['another format', () => fixture('mouse-1.json'), /not a Mazewalk board/],
  ['missing its step', (text) => changed(text, { step: undefined }), /"step" is missing/],
  ['of an unknown solver', (text) => text.replace('all-paths', 'magic'), /no solver "magic"/],
  ['starting in a wall', (text) => changed(text, { start: 'C1' }), /start C1 is on a wall/],
])('a board file that is %s is refused', (_, spoil, message) => {
  expect(() => readBoard(spoil(fixture('board-1.json')))).toThrow(message);
});

test.each([
  [{ mouse: 'C1' }, /mouse is in a wall/],
  [{ mouse: 'Z9' }, /outside the board/],
  [{ elapsedMs: 60_001 }, /past its time limit/],
  [{ moves: -1 }, /"moves"/],
  [{ version: 3 }, /newer Mazewalk/],
])('a mouse record with %j is refused', (changes, message) => {
  expect(() => readMouseRecord(changed(fixture('mouse-1.json'), changes))).toThrow(message);
});
