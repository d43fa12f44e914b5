import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdsBoard } from '../../src/storage/link.ts';
import { packLink } from '../../src/storage/packed-link.ts';
import { holdsProgram, programHash, readProgramHash } from '../../src/storage/program-link.ts';
import { readProgramRecord, writeProgramRecord } from '../../src/storage/program-record.ts';
import { seeded } from '../support/boards.ts';

const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8').trim();
const PROGRAM = { language: 'python', source: '# Größe 路\nprint("A", \'B\')\n' };
const LINK = fixture('program-link-1.txt');
const linkWith = (changes) =>
  packLink('program', JSON.stringify({ ...JSON.parse(fixture('program-1.json')), ...changes }));

test('a link and a stored program of version 1 still open', () => {
  const hints = { board: 'maze', frontier: 'todo', search: 1 };
  const view = { step: 12, grain: 'line', hints, compares: true };
  expect(readProgramHash(LINK)).toEqual({ program: PROGRAM, view });
  expect(readProgramHash(`${LINK}).`).program).toEqual(PROGRAM);
  const stored = readProgramRecord(fixture('program-1.json'));
  expect(stored).toEqual({ ...PROGRAM, name: 'search.py' });
  expect(writeProgramRecord(stored)).toBe(fixture('program-1.json'));
});

test('any text survives a link, and the name of its file is left out', () => {
  const sources = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\ud800\r\n\0'));
  fc.assert(
    fc.property(sources, (source) => {
      const hash = programHash({ language: 'typescript', source, name: 'private.ts' });
      expect(hash).toMatch(/^#program=[\w.-]+$/);
      expect(readProgramHash(hash).program).toEqual({ language: 'typescript', source });
    }),
    seeded(100),
  );
  expect(programHash({ ...PROGRAM, name: 'private.py' })).toBe(programHash(PROGRAM));
});

test('a link that is cut off or changed anywhere is refused', () => {
  for (let at = 2; at < LINK.length; at++) {
    expect(holdsProgram(LINK.slice(0, at))).toBe(true);
    expect(() => readProgramHash(LINK.slice(0, at))).toThrow('cut off or damaged');
    const changed = LINK.slice(0, at) + (LINK[at] === 'a' ? 'b' : 'a') + LINK.slice(at + 1);
    expect(() => readProgramHash(changed)).toThrow('cut off or damaged');
  }
  expect([holdsProgram('#content'), holdsProgram(''), holdsBoard(LINK)]).toEqual([
    false,
    false,
    false,
  ]);
});

test.each([
  ['a newer link', LINK.replace('=1.', '=2.'), 'this link was made by a newer Mazewalk'],
  ['a newer program', linkWith({ version: 2 }), 'this program was made by a newer Mazewalk'],
  ['another language', linkWith({ language: 'java' }), '"language" is missing or not allowed'],
  ['a bad step', linkWith({ view: { step: -1 } }), '"view.step" is missing or not allowed'],
  ['too long a program', linkWith({ source: 'é'.repeat(100_001) }), 'larger than 200 kB'],
  ['too much once unpacked', packLink('program', ' '.repeat(2_000_000)), 'larger than 200 kB'],
])('%s is refused with its reason', (_, hash, reason) => {
  expect(() => readProgramHash(hash)).toThrow(reason);
});

test('the longest program fits a link, however its characters are escaped', () => {
  const source = '\u0001'.repeat(200_000);
  expect(readProgramHash(programHash({ ...PROGRAM, source })).program.source).toBe(source);
});
