import * as fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtInExercise } from '../assessment/exercises/definition.ts';
import { starterOf } from '../assessment/exercises/task.ts';
import { InputError } from '../core/input-error.ts';
import type { Arguments, Command } from './command.ts';
import { packInto, remoteSource } from './source.ts';

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url));
const STARTER = join(PACKAGE, 'src/cli/starter');
const TARBALL = 'mazewalk.tgz';

export const init: Command = {
  name: 'init',
  operands: 'DIR',
  summary: 'Writes a starter: one lesson, and a BFS exercise in JavaScript and in Python.',
  flags: {},

  async run({ operands }: Arguments): Promise<void> {
    if (operands.length !== 1 || operands[0] === '')
      throw new InputError('init needs one folder to write to, as in "mazewalk init my-search".');
    const [folder] = operands;
    try {
      write(folder);
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (!syscall) throw error;
      const isFile = code === 'ENOTDIR' || code === 'EEXIST';
      throw new InputError(
        `${folder} ${isFile ? 'is not a folder' : `cannot be written to (${code})`}.`,
      );
    }
    const place = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
    console.log(
      `The starter is in ${folder}. Next:\n\n  cd ${place}\n  npm install\n  npm test\n\nFor Python, use "npm run test:python".`,
    );
  },
};

function write(folder: string): void {
  const remote = remoteSource(PACKAGE);
  const texts = {
    'package.json': manifest(remote ?? `file:${TARBALL}`),
    '.gitignore': 'node_modules/\nsite/\n',
    'bfs.py': pythonStarter(),
  };
  const copied = fs.readdirSync(STARTER);

  const names = [...Object.keys(texts), ...copied, ...(remote ? [] : [TARBALL])];
  const taken = names.filter((name) => fs.lstatSync(join(folder, name), { throwIfNoEntry: false }));
  if (taken.length > 0)
    throw new InputError(
      `${folder} already has ${taken.join(', ')}. Nothing was written. Choose a new folder.`,
    );

  fs.mkdirSync(folder, { recursive: true });
  if (!remote) packInto(PACKAGE, join(folder, TARBALL));
  for (const name of copied)
    fs.copyFileSync(join(STARTER, name), join(folder, name), fs.constants.COPYFILE_EXCL);
  for (const [name, text] of Object.entries(texts))
    fs.writeFileSync(join(folder, name), text, { flag: 'wx' });
}

function pythonStarter(): string {
  const task = '# Breadth-first search. Finish it, and run `npm run test:python`.';
  return `${task}\n\n\n${starterOf(builtInExercise('bfs')!, 'python')}`;
}

function manifest(source: string): string {
  const { devDependencies, engines } = JSON.parse(
    fs.readFileSync(join(PACKAGE, 'package.json'), 'utf8'),
  );
  const fields = {
    private: true,
    type: 'module',
    engines,
    scripts: {
      test: 'vitest run --bail 1',
      'test:python': 'mazewalk check bfs bfs.py',
      start: 'mazewalk serve .',
      build: 'mazewalk build . --out site',
    },
    devDependencies: { mazewalk: source, vitest: devDependencies.vitest },
  };
  return `${JSON.stringify(fields, undefined, 2)}\n`;
}
