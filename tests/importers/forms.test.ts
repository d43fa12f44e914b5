import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt, InputError } from '../../src/core/input-error.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { exportMaze } from '../../src/storage/exports.ts';
import { WRITERS } from '../../src/storage/maze-writers.ts';
import { readMaze } from '../support/read.ts';
import { importBoard } from '../../src/importers/index.ts';
import { plainSymbol, rowsOf, writeMaze } from '../../src/worlds/maze/write-maze.ts';
import { parseMaze } from '../../src/index.ts';
import { restyled, withDiagonals } from '../../src/worlds/maze/grid-edits.ts';
import { seeded, seededSample } from '../support/boards.ts';
import { isFull } from '../support/full.ts';
import { graphs } from '../support/graphs.ts';
import { contentsOf, grids } from '../support/grids.ts';
import { forms, paint, spell, walledMazes } from '../support/spellings.ts';

const drawn = (grid) => rowsOf(grid, (node) => plainSymbol(grid, node)).join('/');
const redraw = (input, settings?) => drawn(readMaze(input, settings).grid);
const lines = (text) => text.replaceAll('/', '\n');

test('a maze in any form is told from a graph, and gives the same board', () => {
  fc.assert(
    fc.property(walledMazes, forms, (maze, form) => {
      expect(drawn(importBoard(spell(maze, form)).board)).toBe(maze.join('/'));
    }),
    seeded(isFull ? 4000 : 400),
  );
});

describe('reads', () => {
  test.each([
    ['gaps in the border', '#####/    #/# # #/#    /#####', '#####/S...#/#.#.#/#...G/#####'],
    ['a walker in one gap', 'XXXXX/T   X/X X X/X    /XXXXX', '#####/S...#/#.#.#/#...G/#####'],
    ['the first and last open cells', '0 0 1/0 1 0/1 0 0', 'S.#/.#./#.G'],
    ['the mouse', '1 1 1 1/1 6 0 1/1 0 0 1/1 1 1 1', '####/#S.#/#.G#/####'],
    ['1 as open, where it begins and ends the maze', '1 0 1/1 1 0/0 1 1', 'S#./..#/#.G'],
    ['1 as a wall, where it is the whole border', '11111/10101/11111', '#####/#S#G#/#####'],
    ['2 and 3 as marks', '0,2,1/1,0,3', '.S#/#.G'],
    ['a title in a banner', '======/Maze 1/======/#####/#S.G#/#####', '#####/#S.G#/#####'],
    ['a legend', '0 = wall, 1 = path/011/110/010', '#S./..#/#G#'],
    ['a legend of strange symbols', 'Key: ? = wall; ! = start; & = exit/!.?/?.&', 'S.#/#.G'],
    ['a size and ends as numbers', '2 3/0 2/1 0/.../..#', '..S/G.#'],
    ['ends counted from 1', 'start: (2, 2)/goal: (2, 4)/#####/#...#/#####', '#####/#S.G#/#####'],
    ['ends as x and y', 'start x=1 y=0/goal x=0 y=1/../..', '.S/G.'],
    ['ends beside a list', '{"grid": [[0,0],[0,1]], "start": [1,0], "end": [0,1]}', '.G/S#'],
    ['NumPy', 'array([[0., 1., 0.],/       [0., 0., 0.]], dtype=float32)', 'S#./..G'],
    ['Java', 'boolean[][] m = new boolean[][]{{false, true}, {false, false}};', 'S#/.G'],
    [
      'R',
      '     [,1] [,2] [,3]/[1,]    0    1    0/[2,]    0    1    0/[3,]    0    0    0',
      'S#./.#./..G',
    ],
    ['a flat list in lines', 'int m[] = {/0, 1, 0,/0, 0, 0/};', 'S#./..G'],
    ['a string with line ends in it', '{"maze": "S.#\\n..G"}', 'S.#/..G'],
    ['a Markdown table', '| S | # | . |/|---|---|---|/| . | . | G |', 'S#./..G'],
    [
      'a range with empty cells around it',
      '\t\t\t\t/\tx\tx\tx\tx/\tx\tS\tG\tx/\tx\tx\tx\tx',
      '####/#SG#/####',
    ],
    ['packed labels', '  0123/0 S..#/1 .#../2 ...G', 'S..#/.#../...G'],
    ['double spacing', 'S.#//...//#.G', 'S.#/.../#.G'],
    ['words as marks', 'Start,0,1/1,0,1/1,0,Goal', 'S.#/#.#/#.G'],
    ['a frozen lake', 'SFFF/FHFH/FFFH/HFFG', 'S.../.#.#/...#/#..G'],
    ['walls of O', 'OOOOO/OSOGO/O...O/OOOOO', '#####/#S#G#/#...#/#####'],
    ['0 represents a wall', '0 represents a wall/S 1 0/0 1 0/0 1 G', 'S.#/#.#/#.G'],
    ['Legend: 0 wall, 1 open', 'Legend: 0 wall, 1 open/S 1 0/0 1 0/0 1 G', 'S.#/#.#/#.G'],
    ['0 -> wall', '0 -> wall/S 1 0/0 1 0/0 1 G', 'S.#/#.#/#.G'],
    ['Key: wall (0), path (1)', 'Key: wall (0), path (1)/S 1 0/0 1 0/0 1 G', 'S.#/#.#/#.G'],
    ['comments with a role in them', '# Source: a book/# Open maze/S.#/#.G', 'S.#/#.G'],
    ['0s are walls', '0s are walls/S 1 0/0 1 0/0 1 G', 'S.#/#.#/#.G'],
    ['start, goal = (0,1), (2,1)', 'start, goal = (0,1), (2,1)/0 0 1/1 0 1/1 0 0', '.S#/#.#/#G.'],
    ['S = (0,1)/G = (2,1)', 'S = (0,1)/G = (2,1)/0 0 1/1 0 1/1 0 0', '.S#/#.#/#G.'],
    ['src = (0, 1)/dest = (2, 1)', 'src = (0, 1)/dest = (2, 1)/0 0 1/1 0 1/1 0 0', '.S#/#.#/#G.'],
    ['Go from (0,1) to (2,1).', 'Go from (0,1) to (2,1)./0 0 1/1 0 1/1 0 0', '.S#/#.#/#G.'],
    [
      'start_x = 1/start_y = 0/goal_x = 1/goal_y = 2',
      'start_x = 1/start_y = 0/goal_x = 1/goal_y = 2/0 0 1/1 0 1/1 0 0',
      '.S#/#.#/#G.',
    ],
    ['Q3.', 'Q3./0 0 1/1 0 1/1 0 0', 'S.#/#.#/#.G'],
    ['2024-03-01', '2024-03-01/0 0 1/1 0 1/1 0 0', 'S.#/#.#/#.G'],
    ['n = 3, m = 3', 'n = 3, m = 3/0 0 1/1 0 1/1 0 0', 'S.#/#.#/#.G'],
    ['1/3 3', '1/3 3/0 0 1/1 0 1/1 0 0', 'S.#/#.#/#.G'],
    ['closing zeros', '3 3/0 0 1/1 0 1/1 0 0/0 0', 'S.#/#.#/#.G'],
    ['a size on two lines', '3/4/S..#/.#../...G', 'S..#/.#../...G'],
    ['a long string', 'maze = """/S.#/..G"""', 'S.#/..G'],
    ['C#', 'int[,] m = new int[2,3] {/{0,0,1},/{1,0,0}/};', 'S.#/#.G'],
    [
      'other lists beside it',
      'maze = [[0,0,1],[1,0,0]]/dirs = [(0,1),(1,0),(0,-1),(-1,0)]',
      'S.#/#.G',
    ],
    ['a list of goals', '{"grid": [[0,0,1],[1,0,0]], "goals": [[1,1]]}', 'S.#/#G.'],
    ['worded labels', 'Row 0: S.#/Row 1: .../Row 2: #.G', 'S.#/.../#.G'],
    ['a numbered list', '1. S.#/2. .../3. #.G', 'S.#/.../#.G'],
    ["R's CSV", '"","V1","V2","V3"/"1",0,0,1/"2",1,0,1/"3",1,0,0', 'S.#/#.#/#.G'],
    ['LaTeX', '\\begin{bmatrix}/0 & 0 & 1 \\\\/1 & 0 & 0/\\end{bmatrix}', 'S.#/#.G'],
    ['a frame', '+---+/|S.#|/|..G|/+---+', 'S.#/..G'],
    ['1 as a cost', 'S115/1#91/111G', 'S..5/.#9./...G'],
    ['doubled blocks', '████████/██S G ██/████████', '####/#SG#/####'],
    ['a wall of trees', '🌲🌲🌲🌲🌲/🌲🐭⬜️🧀🌲/🌲🌲🌲🌲🌲', '#####/#S.G#/#####'],
    ['a Moving AI map with no ends', 'type octile/height 1/width 3/map/@..', '#SG'],
  ])('%s', (_, text, board) => {
    expect(redraw(lines(text))).toBe(board);
    // A small table of numbers may be a graph too.
    const result = attempt(() => importBoard(lines(text)));
    const mazes = (result.readings ?? [result]).filter((each) => each.board?.kind === 'maze');
    expect(mazes.map((each) => drawn(each.board))).toEqual([board]);
  });

  const bytes = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex');
  test.each([
    ['Windows-1252', 'd7d7d7 0a 53b747'],
    ['a title in Windows-1251', 'cbe0e1e8f0e8edf2 0a 232323 0a 532e47'],
  ])('%s', (_, hex) => expect(redraw(bytes(hex))).toBe('###/S.G'));

  test.each([
    ['GBK', 'a1f6a1f6a1f6 0a a3d3a1f5a3c7'],
    ['Shift JIS', '81a181a181a1 0a 5381a047'],
    ['a DOS code page', 'dbdbdb 0d0a 532047'],
    ['a DOS code page, in a list', '5b5b27db272c27db275d2c 0a 5b2753272c2747275d5d'],
  ])('nothing from %s', (_, hex) => {
    expect(() => parseMaze(bytes(hex))).toThrow(/^line 1: .*save it as UTF-8/);
  });

  test.each([
    ['┌─┬─┐/│S│G│/│ ╵ │/│   │/└───┘'],
    ['╔═══╦═══╗/║ S ║ G ║/║   ║   ║/║       ║/╚═══════╝'],
    ['o---o---o/| S | G |/o   o   o/|       |/o---o---o'],
    ['Week 3/2 2/+--+--+/|s |e |/+  +  +/|     |/+-----+'],
    ['+   +   +/|   |   |/+   +   +/|       |/+---+---+'],
    ['+---+---+/| S |   |/|   | G |/+   +   +/|       |/|       |/+---+---+'],
    ['  S/+   +---+/|   | G |/+   +   +/|       |/+---+---+'],
    ['  +---+---+/S     |     E/  +   +   +/  |       |/  +---+---+'],
    [' ___/|S|G|/|___|'],
  ])('thin walls as %j', (text) => {
    expect(writeMaze(readMaze(lines(text)).grid).maze).toBe(
      lines('+---+---+/| S | G |/+   +   +/|       |/+---+---+'),
    );
  });

  test('symbols as the user says', () => {
    expect(redraw(lines('000/011/010'), { wall: '0' })).toBe('###/#.S/#G#');
    expect(redraw(lines('hh!/.?&'), { wall: 'h?', start: '!', goal: '&' })).toBe('##S/.#G');
    expect(redraw(lines('0,-1/0,0'), { wall: '-1' })).toBe('S#/.G');
  });
});

test('every assumption comes back as a note', () => {
  expect(parseMaze(lines('Week 3/2 3/0 1 0/0 0 0')).notes).toEqual([
    'Line 1 is read as text around the maze.',
    'The spaces between cells are not read as cells.',
    'Line 2 is read as the size.',
    'Read with "1" as wall, "0" as floor.',
    'No start is marked, so it is the first open cell, A1.',
    'No goal is marked, so it is the last open cell, C2.',
  ]);
});

test.each([
  [
    'a header that disagrees',
    '3 3/S.#/..G',
    /^line 1: the header gives a size of 3 by 3, but the maze has 2 rows/,
  ],
  ['a worded header that disagrees', 'rows: 5/S.#/..G', /^line 1: the header gives 5 rows/],
  ['a short row of a matrix', '0 1 0 0/0 1 0/0 0 0 0', /^line 2: this row has 3 cells/],
  ['a spoilt first row', '###oops###/#S......G#/##########', /^line 1: "[op]" in column/],
  ['a spoilt row in a list', '["S...",/"oops",/"...G"]', /^line 2: /],
  [
    'a spoilt first row of a sheet',
    '#VALUE!,1,1,1,1/1,0,0,0,1/1,0,1,0,1/1,1,1,1,1',
    /^line 1: "#VALUE!" in cell 1/,
  ],
  ['a legend beside the rows', '0,0,1,,1 = wall/1,0,1,,/1,0,0,,', /^line 1: /],
  ['a stray digit', '0 0 1/0 7 0/0 0 0', /^line 2: "7" in cell 2/],
  ['a second maze', 'S.#/..G//Solution:/S*#/.*G', /^line 3: .*second maze/],
  ['a list that is cut short', 'm = [/[0, 1],/[0, 0],', /^line 1: this bracket is never closed/],
  ['ends on a wall', 'start 0 0/goal 9 9/#../...', /^line 1: the start or goal given here/],
  ['prose', 'Dear class,/please hand in your work.', /^line 1: there is no maze here/],
  ['nothing but walls', '###/###', /too few open cells/],
])('refuses %s', (_, text, message) => expect(() => parseMaze(lines(text))).toThrow(message));

test.each([
  ['a cell to a line', (rows) => JSON.stringify(rows, null, 2)],
  ['booleans', (rows) => JSON.stringify(rows.map((row) => row.map(Boolean)))],
  ['a row to a line', (rows) => `m = [\n${rows.map((row) => row.join('. ')).join('.\n')}.\n]`],
])('a list printed as %s may reach the limit, and not pass it', (_, print) => {
  const blank = (width, height) => print(Array(height).fill(Array(width).fill(0)));
  expect(parseMaze(blank(3, 2048)).height).toBe(2048);
  expect(parseMaze(blank(2048, 3)).width).toBe(2048);
  expect(() => parseMaze(blank(3, 2049))).toThrow('too tall');
  expect(() => parseMaze(blank(2049, 3))).toThrow('too wide');
});

test.each(Object.keys(WRITERS))(
  'what is written as %s is read back, but for what its notes own up to',
  (id) => {
    fc.assert(
      fc.property(grids, (board) => {
        const grid = withDiagonals(board, false);
        const { text, notes: messages } = exportMaze(grid, id);
        const notes = messages.map((note) => ENGLISH.textOf(note));
        const ends =
          id === 'moving-ai'
            ? {
                start: /start, (\w+)/.exec(notes.at(-1))[1],
                goal: notes.at(-1).split('goal, ')[1].match(/\w+/g),
              }
            : {};
        const { terrain, ...rest } = contentsOf(importBoard(text, ends).board);
        const { terrain: wanted, ...wantedRest } = contentsOf(
          restyled(grid, id === 'thin' ? 'thin' : 'block'),
        );
        const asFarAsKept = (kinds) =>
          /cost|Water/.test(notes.join()) ? kinds.map(Math.sign) : kinds;
        expect([rest, asFarAsKept(terrain)]).toEqual([wantedRest, asFarAsKept(wanted)]);
      }),
      seededSample(600),
    );
  },
);

test('a file that is spoilt in any way gives a board or a clear refusal', () => {
  const OTHER_GRAPHS = [
    'digraph { a [label="x"]; a -> {b c} [weight=2] }',
    'graph LR\na[x] -->|2| b & c',
    'from;to;km\nA;B;2,5\nB;C;1',
    ',A,B\nA,0,1\nB,1,0',
    "{'A': [('B', 1)]}",
    'A: B(2), C\nB: C',
    '┌─┬─┐\n│S│G│\n│ ╵ │\n│   │\n└───┘',
    ' ___\n|S|G|\n|___|',
    'type octile\nheight 1\nwidth 2\nmap\n..',
    '1 2 3\n4 0 6\n7 5 8',
  ];
  const files = fc.oneof(
    fc.tuple(walledMazes, forms).map(([maze, form]) => spell(maze, form)),
    walledMazes.map((maze) => paint(maze, 2)),
    grids.map((grid) => writeMaze(grid).maze),
    graphs.map(({ text }) => text),
    fc.constantFrom(...OTHER_GRAPHS),
  );
  const edit = fc.tuple(
    fc.nat(9999),
    fc.constantFrom(0, 1, 1, 5, 9999),
    fc.oneof(
      fc.constantFrom('', ...'\n\t ,;"[]{}#01S+-|:'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    ),
  );
  fc.assert(
    fc.property(files, fc.array(edit, { minLength: 1, maxLength: 4 }), (file, edits) => {
      const spoilt = edits.reduce((bytes, [roll, cut, put]) => {
        const at = roll % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, at), Buffer.from(put), bytes.subarray(at + cut)]);
      }, Buffer.from(file));
      for (const kind of [undefined, 'maze', 'graph']) {
        let board;
        try {
          ({ board } = importBoard(spoilt, { as: kind }));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          for (const part of error.readings ? error.message.split(/(?<=\.)\n/) : [error.message])
            expect(part).toMatch(/^(?!.*(undefined|NaN)).{15,400}\.$/s);
          continue;
        }
        expect(board.node(board.name(board.start))).toBe(board.start);
        for (const end of [board.start, ...board.goals]) expect(board.terrain?.(end)).not.toBe(0);
      }
    }),
    seeded(isFull ? 5000 : 400),
  );
});
