import { build, type Rolldown } from 'vite';
import { projectPath } from './paths.ts';

/** Bundles one of our own files as a classic script, which comes first, and any styles. */
export async function bundleScript(
  entry: string,
  name: string,
  define?: Record<string, string>,
): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    // Nothing is taken from the project that this copy is installed in.
    configFile: false,
    envDir: false,
    css: { postcss: {} },
    root: projectPath('.'),
    publicDir: false,
    logLevel: 'silent',
    define,
    build: { write: false, lib: { entry: projectPath(entry), name, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output;
}
