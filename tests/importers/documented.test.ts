import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attempt } from '../../src/core/input-error.ts';
import { importBoard } from '../../src/importers/index.ts';

const sections = readFileSync('docs/formats.md', 'utf8').split(/^## /m);

/** The name and the example in each row of a section's first table. */
function examplesUnder(heading) {
  const [table] = sections.find((text) => text.startsWith(heading)).match(/(^\|.*\n)+/m);
  return table
    .split('\n')
    .slice(2, -1)
    .map((row) => row.split(/(?<!\\)\|/).map((cell) => cell.trim()))
    .filter(([, , example]) => example)
    .map(([, name, example]) => [
      name,
      example.slice(1, -1).replaceAll('`<br>`', '\n').replaceAll('\\|', '|'),
    ]);
}

const ASK_THE_DIRECTION = ['Sedgewick', 'contest input', 'TGF'];

for (const [heading, kind] of Object.entries({ Mazes: 'maze', Graphs: 'graph', Puzzles: 'puzzle' }))
  test.each(examplesUnder(heading))(`the ${kind} format "%s" reads its example`, (name, text) => {
    if (!ASK_THE_DIRECTION.includes(name)) return expect(importBoard(text).board.kind).toBe(kind);
    const { readings } = attempt(() => importBoard(text));
    expect(
      readings.filter(({ board }) => board.kind === kind).map(({ choice }) => choice.direction),
    ).toEqual(['one-way', 'both-ways']);
  });
