// Spells a maze in the many ways that people and programs do.
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';

/** Rows of # . S G, with an outer wall. */
export const walledMazes = fc
  .noBias(
    fc.record({
      width: fc.integer({ min: 5, max: 14 }),
      height: fc.integer({ min: 4, max: 12 }),
      rolls: fc.array(fc.nat(9), { minLength: 168, maxLength: 168 }),
      ends: fc.tuple(fc.nat(999), fc.nat(999)),
    }),
  )
  .map(({ width, height, rolls, ends }) => {
    const inside = (width - 2) * (height - 2);
    const start = ends[0] % inside;
    const goal = (start + 1 + (ends[1] % (inside - 1))) % inside;
    const floors = [0, 1, 2, 3, 4].filter((n) => n !== start && n !== goal);
    const symbol = (n) =>
      n === start ? 'S' : n === goal ? 'G' : rolls[n] < 3 && !floors.includes(n) ? '#' : '.';
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        x % (width - 1) && y % (height - 1) ? symbol((y - 1) * (width - 2) + x - 1) : '#',
      ).join(''),
    );
  });

const ALPHABETS = [
  '#.SG',
  '# SG',
  '#.se',
  '* SF',
  'X.SE',
  'x sg',
  '█ SG',
  '■□SG',
  '⬛⬜🐭🧀',
  '10SG',
  '＃．ＳＧ',
  '#\u00a0SG',
  'W.SE',
  '@.SG',
];
const each =
  (parter, wrap = (text) => text) =>
  (rows) =>
    rows.map((row) => wrap(row.join(parter)));
const quoted = (rows, mark) =>
  rows.map((row) => row.map((cell) => (/\d/.test(cell) ? cell : mark + cell + mark)));

/** These can have text around them. */
const TABLES = {
  packed: each(''),
  indented: each('', (row) => `    ${row}`),
  spaced: each(' '),
  commas: each(','),
  'commas and spaces': each(', '),
  semicolons: each(';', (row) => `${row};`),
  tabs: (rows) => rows.map((row) => row.map((cell) => cell.trim()).join('\t')),
  'quoted cells': (rows) => each(',')(quoted(rows, '"')),
  labelled: (rows) => [
    `   ${rows[0].map((_, x) => String.fromCharCode(65 + x)).join(' ')}`,
    ...rows.map((row, y) => `${String(y + 1).padStart(2)} ${row.join(' ')}`),
  ],
  'labelled sheet': (rows) => [`,${[...rows[0].keys()]}`, ...rows.map((row, y) => `${y},${row}`)],
};
const LITERALS = {
  json: (rows) => [JSON.stringify({ name: 'Week 3', maze: rows })],
  'pretty json': (rows) => JSON.stringify(rows, null, 2).split('\n'),
  strings: (rows) => ['maze = [', ...each('', (row) => `    "${row}",`)(rows), ']'],
  c: (rows) => [
    `char maze[${rows.length}][99] = { // walls`,
    ...each(', ', (row) => `  {${row}},`)(quoted(rows, "'")),
    '};',
  ],
  printed: (rows) => each(' ', (row) => `[${row}]`)(quoted(rows, "'")),
  matlab: (rows) => [`m = [${each(' ')(quoted(rows, "'")).join('; ')}];`],
};
const SURROUNDINGS = {
  nothing: (lines) => lines,
  title: (lines) => ['Maze for week 3', '===============', '', ...lines, '', ''],
  'foreign title': (lines) => ['Лабиринт 7', ...lines, '迷宫'],
  fence: (lines) => ['Here it is:', '```text', ...lines, '```'],
  size: (lines, rows) => [`${rows.length} ${rows[0].length}`, ...lines],
  'worded size': (lines, rows) => [
    `width: ${rows[0].length}`,
    `height: ${rows.length}`,
    ...lines,
    'Good luck - and have fun!',
  ],
};
const ENCODINGS = {
  text: (text) => text,
  'utf-8': (text) => Buffer.from(text),
  'utf-8 marked': (text) => Buffer.from(`\uFEFF${text}`),
  'utf-16 marked': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'utf-16 big': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

const oneOf = (table) => fc.constantFrom(...Object.keys(table));
export const forms = fc.noBias(
  fc.record({
    alphabet: fc.constantFrom(...ALPHABETS),
    layout: oneOf({ ...TABLES, ...LITERALS }),
    surroundings: oneOf(SURROUNDINGS),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: oneOf(ENCODINGS),
  }),
);

export function spell(maze, { alphabet, layout, surroundings, lineEnd, encoding }) {
  const rows = maze.map((row) => [...row].map((cell) => [...alphabet]['#.SG'.indexOf(cell)]));
  const lines = LITERALS[layout]?.(rows) ?? SURROUNDINGS[surroundings](TABLES[layout](rows), rows);
  return ENCODINGS[encoding](lines.join(lineEnd));
}

function pngOf(width, height, colourType, data) {
  const word = (number) => Buffer.from(Uint32Array.of(number).buffer).swap32();
  const chunk = (kind, body) => {
    const named = Buffer.concat([Buffer.from(kind), body]);
    return Buffer.concat([word(body.length), named, word(crc32(named))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.of(8, colourType, 0, 0, 0)])),
    chunk('IDAT', deflateSync(data)),
    chunk('IEND', Buffer.of()),
  ]);
}

const PAINT = { '#': [20, 20, 40], '.': [255, 250, 240], S: [0, 200, 0], G: [230, 0, 0] };

export function paint(maze, scale, margin = 0) {
  const [width, height] = [maze[0].length, maze.length].map((cells) => cells * scale + 2 * margin);
  const at = (x, y) =>
    PAINT[maze[Math.floor((y - margin) / scale)]?.[Math.floor((x - margin) / scale)] ?? '.'];
  const rows = Array.from({ length: height }, (_, y) => [
    0,
    ...Array.from({ length: width }, (_, x) => at(x, y)).flat(),
  ]);
  return pngOf(width, height, 2, Buffer.from(rows.flat()));
}
