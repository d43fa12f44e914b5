import { copyFileSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, runnerImport, transformWithOxc } from 'vite';
import { TRANSLATED } from './messages.ts';
import { guestStyles } from './styles.ts';

const SOURCES = fileURLToPath(new URL('../..', import.meta.url));
const RELATIVE_IMPORT = /(?<=(?:from |import\()['"])\.[^'"?]+\.(?:ts|svelte)(?=['"])/g;
const WORKER_IMPORT = /(?<=['"])(\.[^'"?]+)\.ts\?worker&inline(?=['"])/g;
const ENTRY = `import './player.css';
import { LOADERS } from './page-language.svelte.js';
export { default as Player } from './Player.svelte';
${TRANSLATED.map((tag) => `LOADERS.${tag} = () => import('./messages/${tag}.js');\n`).join('')}`;

const compiledName = (path: string): string => path.replace(/\.ts$/, '.js');

/**
 * Writes `mazewalk/svelte`. A site compiles the components itself, but need not understand `.ts`
 * imports. They lie among the library's files, so a generator that uses the library shares its classes.
 */
export async function packageComponents(dist: string): Promise<void> {
  const reached = new Set(['embed/Player.svelte']);
  for (const path of reached) {
    const [source, target] = [join(SOURCES, path), join(dist, compiledName(path))];
    let code = readFileSync(source, 'utf8').replace(RELATIVE_IMPORT, (imported) => {
      if (imported.endsWith('.d.ts')) return imported;
      reached.add(posix.join(posix.dirname(path), imported));
      return compiledName(imported);
    });
    code = await withWorkersBundled(code, path, dist);
    if (isCompiledByTsc(source, target)) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, path.endsWith('.ts') ? await asJavaScript(code, source) : code);
  }
  cpSync(join(SOURCES, 'locales/en'), join(dist, 'locales/en'), { recursive: true });
  writeFileSync(join(dist, 'embed/player.css'), guestStyles());
  writeFileSync(join(dist, 'embed/svelte.js'), ENTRY);
  copyFileSync(join(SOURCES, 'embed/svelte.d.ts'), join(dist, 'embed/svelte.d.ts'));
}

/** A site's bundler need not know `?worker&inline`, so each worker is written out as a module that starts it. */
async function withWorkersBundled(code: string, path: string, dist: string): Promise<string> {
  for (const [imported, name] of code.matchAll(WORKER_IMPORT)) {
    const output = { entryFileNames: `${posix.basename(name)}.js` };
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      build: {
        outDir: join(dist, dirname(path), dirname(name)),
        emptyOutDir: false,
        rolldownOptions: {
          input: join(SOURCES, dirname(path), imported),
          preserveEntrySignatures: 'strict',
          output,
        },
      },
    });
  }
  return code.replace(WORKER_IMPORT, '$1.js');
}

/** A site's bundler need not know `import.meta.glob`, so a module that uses it is written out as its values. */
async function asJavaScript(code: string, source: string): Promise<string> {
  if (!code.includes('import.meta.glob')) return (await transformWithOxc(code, source)).code;
  const { module } = await runnerImport<object>(source);
  return Object.entries(module)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
    .join('');
}

function isCompiledByTsc(source: string, target: string): boolean {
  const types = statSync(target.replace(/\.\w+$/, '.d.ts'), { throwIfNoEntry: false });
  return source.endsWith('.ts') && types !== undefined && types.mtimeMs > statSync(source).mtimeMs;
}
