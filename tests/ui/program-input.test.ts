import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/ui/code/examples.ts';
import { likelyLanguage } from '../../src/ui/code/likely-language.ts';
import { fileNameOf, readProgramFile } from '../../src/storage/program-file.ts';

const TEXT = '# café\r\nif x:\r\n\tprint(1)  \r\n';
const utf16 = () => Buffer.from(`\ufeff${TEXT}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', utf16()],
  ['big-endian UTF-16', utf16().swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('a file in %s changes only in its line ends', (_, bytes) => {
  expect(readProgramFile('My.Search.PY', bytes)).toEqual({
    program: { name: 'My.Search.PY', language: 'python', source: '# café\nif x:\n\tprint(1)  \n' },
    isGarbled: false,
  });
});

test('a file in another old encoding is said to be garbled', () => {
  const russian = Buffer.from([0x23, 0x20, 0xef, 0xf3, 0xf2, 0xfc]);
  expect(readProgramFile('a.py', russian).isGarbled).toBe(true);
});

test.each([
  ['Main.java', 'class Main {}', 'must end in .py, .js, .mjs or .ts'],
  ['py', 'x = 1', 'must end in'],
  ['a.py', '#'.repeat(200_001), 'larger than 200 kB'],
  ['a.py', 'é '.repeat(90_000), 'larger than 200 kB'],
  ['a.js', 'PK\x03\x04\0\0', 'not a text file'],
  ['a.ts', '\x89PNG\r\n', 'not a text file'],
  ['a.mjs', ' \n', 'empty'],
])('bad file %# is refused', (name, text, reason) => {
  expect(() => readProgramFile(name, Buffer.from(text, 'latin1'))).toThrow(reason);
});

test.each([
  ['lab 2.MJS', 'javascript', 'lab 2.MJS'],
  ['lab.py', 'typescript', 'lab.ts'],
  [undefined, 'javascript', 'program.js'],
])('%s in %s is downloaded as %s', (name, language, expected) => {
  expect(fileNameOf({ name, language, source: '' })).toBe(expected);
});

test.each(EXAMPLES.map(({ program }) => program))('the language of $name is found', (program) => {
  for (const language of ['python', 'javascript'])
    expect(likelyLanguage({ ...program, language })).toBe(program.language);
});

test.each([
  ['python', 'x = [1, 2]', 'python'],
  ['javascript', 'x = [1, 2]', 'javascript'],
  ['python', 'def f(x: int)\n"""\nlet x be a node\n"""\nprint(f(1))', 'python'],
  ['typescript', 'for n in graph:\r\n    print(n)\r\n', 'python'],
  ['python', 'const maze = `\n# # #\n# S #\n# # #`;\nconsole.log(maze);', 'javascript'],
  ['javascript', 'maze = `\n#\n# S #\n# # #\n# # #`', 'javascript'],
  ['python', 'function f(node: string): void {\n}', 'typescript'],
  ['javascript', 'const seen = new Set<string>();', 'typescript'],
  ['javascript', '// node: string, as named\nconst a = { size: 1 };', 'javascript'],
  ['typescript', 'const a = 1;', 'typescript'],
])('with %s set, %j is taken for %s', (language, source, expected) => {
  expect(likelyLanguage({ language, source })).toBe(expected);
});
