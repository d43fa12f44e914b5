import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { attempt, InputError } from '../../src/core/input-error.ts';
import { plainSymbol, rowsOf } from '../../src/worlds/maze/write-maze.ts';
import { parseMaze } from '../../src/importers/index.ts';
import { png } from '../../src/importers/pictures/picture.ts';
import { readPng } from '../../src/importers/pictures/png.ts';
import { Source } from '../../src/importers/source.ts';
import { isFull } from '../support/full.ts';
import {
  BLACK,
  blockPicture,
  Canvas,
  carved,
  CLEAR,
  dice,
  encoded,
  grey,
  pngChunk,
  pngFile,
  pngHeader,
  RED,
  rowsIn,
  scattered,
  thinPicture,
  WHITE,
} from '../support/pictures.ts';

const MAZE = [
  '#########',
  '#S..#...#',
  '###.#.#.#',
  '#.....#.#',
  '#.#####.#',
  '#...#..G#',
  '#########',
];
const BLUE = [0, 0, 200, 255];

const readPicture = (bytes) => png.parse(new Source(bytes), {}).raw;
const read = (canvas) => rowsIn(readPicture(canvas.png()));
const oneOf = (roll, list) => list[roll(0, list.length - 1)];
function board(bytes, settings?) {
  const grid = parseMaze(bytes, settings);
  return rowsOf(grid, (node) => plainSymbol(grid, node));
}
function forSeeds(check) {
  for (let seed = 0; seed < (isFull ? 150 : 15); seed++) check(dice(seed), `seed ${seed}`);
}

describe('a PNG', () => {
  test.each(['1-bit', 'grey-16-bit', 'interlaced', 'palette-clear', 'rgba-scaled'])(
    'that is %s is read',
    (kind) => {
      const bytes = readFileSync(`tests/storage/fixtures/pictures/${kind}.png`);
      expect(board(bytes).join('/')).toBe('#S#####/#...#.#/###.#.#/#.....#/#####G#');
    },
  );

  test.each([
    ['grey', 0, 1, [1, 2, 4, 8, 16]],
    ['colour', 2, 3, [8, 16]],
    ['palette', 3, 1, [1, 2, 4, 8]],
    ['grey and alpha', 4, 2, [8, 16]],
    ['colour and alpha', 6, 4, [8, 16]],
  ])('of %s gives its pixels at every depth, interlaced or not', (_, type, channels, depths) => {
    const roll = dice(type);
    const list = (length, make) => Array.from({ length }, make);
    for (const depth of depths) {
      for (const [width, height, isInterlaced] of [
        [13, 9, false],
        [13, 9, true],
        [3, 2, true],
      ]) {
        const most = 2 ** depth - 1;
        const pixels = list(height, () => list(width, () => list(channels, () => roll(0, most))));
        const palette = list(type === 3 ? most + 1 : 0, () => list(4, () => roll(0, 255)));
        const clear = pixels[0][0];
        const chunks =
          type === 3
            ? [
                pngChunk(
                  'PLTE',
                  palette.flatMap((colour) => colour.slice(0, 3)),
                ),
                pngChunk(
                  'tRNS',
                  palette.map((colour) => colour[3]),
                ),
              ]
            : type < 3
              ? [
                  pngChunk(
                    'tRNS',
                    clear.flatMap((sample) => [sample >> 8, sample]),
                  ),
                ]
              : [];
        const expected = pixels.flat().map((pixel) => {
          if (type === 3) return palette[pixel[0]];
          const alpha = type > 3 ? pixel.at(-1) : String(pixel) === String(clear) ? 0 : most;
          return [...[0, 1, 2].map((i) => pixel[channels > 2 ? i : 0]), alpha].map((sample) =>
            Math.round((sample * 255) / most),
          );
        });
        const found = [];
        readPng(encoded(pixels, depth, type, isInterlaced, ...chunks)).forEachPixel(
          (at, colour) => (found[at] = colour.map(Math.round)),
        );
        expect(found).toEqual(expected);
      }
    }
  });

  const data = (bytes) => pngChunk('IDAT', deflateSync(bytes));
  const small = pngHeader(9, 9, 8, 0);
  const bomb = deflateSync(Buffer.alloc(8 << 20));
  test.each([
    [
      'claims to be huge',
      pngFile(pngHeader(60_000, 60_000, 8, 0), data(Buffer.alloc(9))),
      'too large',
    ],
    ['unpacks to more than it claims', pngFile(small, pngChunk('IDAT', bomb)), 'damaged'],
    ['unpacks to less than it claims', pngFile(small, data(Buffer.alloc(85))), 'damaged'],
    [
      'has junk after its data',
      pngFile(small, data(Buffer.alloc(90)), pngChunk('IDAT', Buffer.alloc(1 << 20))),
      'damaged',
    ],
    ['has no palette', pngFile(pngHeader(9, 9, 8, 3), data(Buffer.alloc(90))), 'damaged'],
    ['is cut off', blockPicture(MAZE, { pitch: 4 }).png().subarray(0, -20), 'cut off'],
    [
      'is wider than a maze may be',
      blockPicture(['#.'.repeat(1025)], { pitch: 1 }).png(),
      'too wide',
    ],
  ])('is refused if it %s', (_, bytes, message) => expect(() => parseMaze(bytes)).toThrow(message));

  test('has its colour profile, and any second header, passed over', () => {
    const bytes = blockPicture(MAZE, { pitch: 2 }).png();
    const extra = [pngChunk('iCCP', 'name\0\0not zlib'), pngHeader(60_000, 60_000, 8, 6)];
    expect(board(Buffer.concat([bytes.subarray(0, 33), ...extra, bytes.subarray(33)]))).toEqual(
      MAZE,
    );
  });

  test.each(['1-bit', 'interlaced'])(
    'that is %s, with any byte changed, is refused or unharmed',
    (kind) => {
      const bytes = readFileSync(`tests/storage/fixtures/pictures/${kind}.png`);
      const whole = readPicture(bytes);
      for (let at = 8; at < bytes.length; at++) {
        const result = attempt(() =>
          readPicture(bytes.map((byte, i) => (i === at ? byte ^ 4 : byte))),
        );
        if (!(result instanceof InputError)) expect(result).toEqual(whole);
      }
    },
  );
});

describe('blocks', () => {
  const anyMaze = (roll) => scattered(roll, roll(8, 14), roll(7, 12), 30, true);

  test('at any whole scale, with any margin, give the same board', () => {
    forSeeds((roll, seed) => {
      const maze = anyMaze(roll);
      expect(
        board(blockPicture(maze, { pitch: roll(1, 6), margin: roll(0, 6) }).png()),
        seed,
      ).toEqual(maze);
    });
  });

  test('keep rows that repeat, at a scale that is not whole', () => {
    const maze = MAZE.flatMap((row, y) => (y === 2 || y === 4 ? [row, row, row] : row));
    for (const factor of [1.7, 2.5, 3.3, 7.77])
      expect(read(blockPicture(maze, { pitch: 1 }).scaled(factor))).toEqual(maze);
  });

  test('that were enlarged by less than 2 give the same maze or a refusal', () => {
    forSeeds((roll, seed) => {
      const maze = anyMaze(roll);
      const canvas = blockPicture(maze, { pitch: 1 }).scaled(roll(120, 190) / 100);
      const result = attempt(() => board(canvas.png()));
      if (!(result instanceof InputError)) expect(result, seed).toEqual(maze);
    });
  });

  test('with no marks that were enlarged by less than 2 are not read pixel by pixel', () => {
    const maze = MAZE.map((row) => row.replace(/[SG]/g, '.'));
    for (const factor of [1.1, 1.2, 1.3, 1.4, 1.6, 1.7, 1.8, 1.9]) {
      const result = attempt(() => read(blockPicture(maze, { pitch: 1 }).scaled(factor)));
      if (!(result instanceof InputError)) expect(result, String(factor)).toEqual(maze);
    }
  });

  test('with no floor but the marks are walls', () => {
    const maze = ['####', '#SG#', '####'];
    expect(read(blockPicture(maze, { pitch: 8 }))).toEqual(maze);
  });

  test('keep rows of floor at the border', () => {
    const maze = ['.......', '..#S#..', '..#.G..', '..#.#..', '.......'];
    expect(read(blockPicture(maze, { pitch: 6 }))).toEqual(maze);
  });

  test('that were resized with smoothing are read', () => {
    for (const factor of [0.63, 0.9, 1.07, 1.5, 2.31])
      expect(read(blockPicture(MAZE, { pitch: 12 }).scaled(factor, true))).toEqual(MAZE);
  });

  test('that were resized in any way give the same maze or a refusal', () => {
    forSeeds((roll, seed) => {
      const maze = anyMaze(roll);
      const canvas = blockPicture(maze, { pitch: oneOf(roll, [3, 5, 8]) });
      const result = attempt(() => board(canvas.scaled(roll(70, 200) / 100, roll(0, 1) > 0).png()));
      if (!(result instanceof InputError)) expect(result, seed).toEqual(maze);
    });
  });

  test('that are blurred from edge to edge are refused', () => {
    expect(() => read(blockPicture(MAZE, { pitch: 1 }).scaled(6.4, true))).toThrow(/smooth/);
  });

  test('may have dots as marks', () => {
    expect(read(blockPicture(MAZE, { pitch: 15, dots: true }))).toEqual(MAZE);
  });

  test.each([
    ['white walls on transparency', { wall: WHITE, floor: CLEAR }],
    ['grey walls on transparency', { wall: grey(140), floor: CLEAR }],
    ['black walls on transparency', { floor: CLEAR }],
    ['yellow walls on transparency', { wall: [255, 220, 0, 255], floor: CLEAR }],
    ['a transparent margin', { paper: CLEAR }],
    ['a grey margin', { paper: grey(90) }],
    ['blue walls', { wall: BLUE }],
    ['brown walls on cream', { wall: [139, 69, 19, 255], floor: [255, 250, 230, 255] }],
  ])('may have %s', (_, colours) => {
    expect(read(blockPicture(MAZE, { pitch: 5, margin: 7, ...colours }))).toEqual(MAZE);
  });
});

describe('a large map of one pixel a cell opens', () => {
  function expectToOpen(isWall, name?) {
    for (const ends of ['SG', '..']) {
      const cell = (x, y) =>
        y === 2 && x === 2 ? ends[0] : y === 78 && x === 94 ? ends[1] : isWall(x, y) ? '#' : '.';
      const map = Array.from({ length: 81 }, (_, y) =>
        Array.from({ length: 97 }, (_, x) => cell(x, y)).join(''),
      );
      expect(
        attempt(() => read(blockPicture(map, { pitch: 1 }))),
        name,
      ).toEqual(map);
    }
  }
  const isBorder = (x, y) => x % 96 === 0 || y % 80 === 0;

  test('with a few obstacles', () => {
    forSeeds((roll, seed) => {
      const boxes = Array.from({ length: roll(2, 6) }, () => [
        roll(4, 70),
        roll(4, 55),
        roll(1, 20),
        roll(1, 20),
      ]);
      boxes.push([92, 30, 1, 9]);
      const hasBorder = roll(0, 1);
      const isIn = (x, y) =>
        boxes.some(
          ([left, top, width, height]) =>
            x >= left && x < left + width && y >= top && y < top + height,
        );
      expectToOpen((x, y) => (hasBorder && isBorder(x, y)) || isIn(x, y), seed);
    });
  });

  test.each([
    ['pillars', (x, y) => x % 8 === 0 && y % 8 === 0],
    ['shelves', (x, y) => x % 12 > 2 && y % 5 > 2 && y < 76],
    ['rooms', (x, y) => (x % 16 === 0 && y % 16 !== 5) || (y % 16 === 0 && x % 16 !== 5)],
    [
      'rooms with doors anywhere',
      (x, y) =>
        (x % 8 === 0 && y % 8 !== 1 + ((x + 3 * (y >> 3)) % 7)) ||
        (y % 8 === 0 && x % 8 !== 1 + ((y + 2 * (x >> 3)) % 7)),
    ],
  ])('with %s', (_, isWall) => expectToOpen((x, y) => isBorder(x, y) || isWall(x, y)));
});

test('a picture with grid lines opens as its cells', () => {
  forSeeds((roll, seed) => {
    const maze = scattered(roll, roll(5, 12), roll(4, 10), oneOf(roll, [5, 30]), roll(0, 1));
    const pitch = roll(9, 16);
    const style = {
      pitch,
      tall: oneOf(roll, [pitch, pitch, 10]),
      line: roll(1, 3),
      lineColour: grey(oneOf(roll, [0, 128, 208, 225])),
      outerLines: roll(0, 1) > 0,
      margin: oneOf(roll, [0, 5, pitch]),
      dots: roll(0, 1) > 0,
    };
    expect(read(blockPicture(maze, style)), seed).toEqual(maze);
  });
});

describe('thin walls', () => {
  test('of any width and colour open as their cells', () => {
    forSeeds((roll, seed) => {
      const maze = carved(roll, roll(3, 10), roll(3, 10));
      const line = roll(1, 4);
      const pitch = roll(3 * line + 4, 18);
      const colours = [
        {},
        { grid: grey(220) },
        { wall: WHITE, floor: CLEAR },
        { wall: WHITE, floor: BLACK },
        { wall: BLUE },
      ];
      const style = {
        pitch,
        line,
        margin: oneOf(roll, [0, 7, pitch]),
        posts: roll(0, 1) > 0,
        ...oneOf(roll, colours),
      };
      expect(read(thinPicture(maze, style)), seed).toEqual(maze);
    });
  });

  test('may be anti-aliased', () => {
    forSeeds((roll, seed) => {
      const maze = carved(roll, roll(3, 10), roll(3, 10));
      const style = {
        pitch: roll(140, 190) / 10,
        line: roll(2, 6) / 2,
        margin: roll(0, 50) / 10,
        dots: roll(0, 1) > 0,
      };
      expect(read(thinPicture(maze, style)), seed).toEqual(maze);
    });
  });

  test('keep their pitch where whole rows and columns have none', () => {
    const [across, open] = ['#'.repeat(13), `#${'.#'.repeat(6)}`];
    const floor = `#${'.'.repeat(11)}#`;
    const maze = [
      across,
      floor,
      `${'#'.repeat(11)}.#`,
      floor,
      open,
      floor,
      `#.${'#'.repeat(11)}`,
      floor,
      across,
    ];
    expect(read(thinPicture(maze, { pitch: 12, line: 2 }))).toEqual(maze);
  });

  test('start and end at the gaps in the outer wall', () => {
    const maze = carved(dice(1), 20, 20).map((row) => row.replace(/[SG]/g, '.'));
    maze[0] = `#####.${maze[0].slice(6)}`;
    maze[39] = `${maze[39].slice(0, -1)}.`;
    const grid = parseMaze(thinPicture(maze, { pitch: 10, line: 2, margin: 4 }).png());
    expect([grid.width, grid.height, grid.start, grid.isGoal(399)]).toEqual([20, 20, 2, true]);
  });
});

describe('is refused:', () => {
  const colours = { red: RED, black: BLACK, grey: grey(128), orange: [255, 150, 0, 255] };

  test.each(Object.keys(colours))('a solution in %s on blocks', (name) => {
    const canvas = blockPicture(MAZE, { pitch: 12 })
      .rectangle(41, 17, 2, 26, colours[name])
      .rectangle(41, 41, 26, 2, colours[name]);
    expect(() => parseMaze(canvas.png())).toThrow(/solution/);
  });

  test.each(Object.keys(colours))('a solution in %s between thin walls', (name) => {
    const canvas = thinPicture(MAZE, { pitch: 20, line: 2 })
      .rectangle(30, 10, 2, 22, colours[name])
      .rectangle(30, 30, 22, 2, colours[name]);
    expect(() => parseMaze(canvas.png())).toThrow(/solution/);
  });

  test('a solution of shaded cells', () => {
    expect(() =>
      read(blockPicture(MAZE, { pitch: 12 }).rectangle(36, 12, 12, 36, grey(70))),
    ).toThrow(/shading/);
  });

  test('a photo', () => {
    const shade = (x, y) => [Math.round(128 + 120 * Math.sin(x / 7) * Math.cos(y / 5))];
    const pixels = Array.from({ length: 40 }, (_, y) =>
      Array.from({ length: 50 }, (_, x) => shade(x, y)),
    );
    expect(() => parseMaze(encoded(pixels, 8, 0, false))).toThrow('no maze here');
  });

  test('a diagram', () => {
    const canvas = new Canvas(160, 90, WHITE).rectangle(30, 30, 100, 1, BLACK);
    for (const x of [30, 75, 130])
      canvas.dot(x, 30 + (x % 2) * 40, 12, BLACK).dot(x, 30 + (x % 2) * 40, 11, WHITE);
    expect(() => read(canvas)).toThrow('no maze here');
  });

  const unmarked = carved(dice(2), 8, 8).map((row) => row.replace(/[SG]/g, '.'));
  test.each([
    ['a maze', blockPicture(MAZE, { pitch: 12, margin: 16 })],
    ['a maze with no marks', blockPicture(unmarked, { pitch: 8, margin: 16 })],
    ['thin walls with no marks', thinPicture(unmarked, { pitch: 12, line: 1, margin: 16 })],
  ])('%s under a line of text', (_, canvas) => {
    const roll = dice(0);
    for (let i = 0; i < 150; i++) canvas.rectangle(roll(16, 90), roll(3, 10), 1, 1, BLACK);
    expect(() => read(canvas)).toThrow(/text/);
  });
});
