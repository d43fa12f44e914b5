// Compiling components is most of a build. @sveltejs/vite-plugin-svelte does it anew for each bundle,
// and the preview makes two bundles after every save, so this plugin keeps what it has compiled.
import { compile, compileModule, type CompileError, type CompileResult } from 'svelte/compiler';
import { defaultClientConditions, defaultServerConditions, normalizePath, type Plugin } from 'vite';
import { LESSON_EXTENSIONS } from './lessons/folder.ts';
import { isAuthors, projectPath } from './paths.ts';
import { precompiled, type Output } from './precompiled.ts';

const COMPONENT = new RegExp(`^[^?]+(\\.svelte|\\${LESSON_EXTENSIONS.join('|\\')})$`);
const MODULE = /\.svelte\.[jt]s$/;
const STYLES = /\?svelte&lang\.css$/;

export type Side = 'client' | 'server';
interface Compiled extends Output {
  readonly source: string;
  /** Only an author's lines are ever looked up. */
  readonly map?: CompileResult['js']['map'];
}
const compiled = { client: new Map<string, Compiled>(), server: new Map<string, Compiled>() };
const ROOT = normalizePath(projectPath('.'));

function compileFile(source: string, id: string, generate: Side): Compiled {
  const compiler = MODULE.test(id) ? compileModule : compile;
  if (isAuthors(id)) {
    const { js, css } = compiler(source, { filename: id, generate, rootDir: ROOT });
    return { source, code: js.code, css: css?.code, map: js.map };
  }
  // A component's styles are known by a hash of its path, which must not depend on where we are installed.
  const options = { filename: id.startsWith(ROOT) ? id.slice(ROOT.length) : id, generate };
  const output = precompiled.get(source, options, () => {
    const { js, css } = compiler(source, options);
    return { code: js.code, css: css?.code };
  });
  return { source, ...output };
}

export function compileOnce(source: string, id: string, side: Side): Compiled {
  if (compiled[side].get(id)?.source !== source)
    compiled[side].set(id, compileFile(source, id, side));
  return compiled[side].get(id)!;
}

export const compileSvelte: Plugin = {
  name: 'mazewalk-compile-svelte',
  config: () => ({
    resolve: { dedupe: ['svelte'], conditions: ['svelte', ...defaultClientConditions] },
    ssr: { noExternal: true, resolve: { conditions: ['svelte', ...defaultServerConditions] } },
  }),
  load: {
    filter: { id: STYLES },
    handler: (id) => compiled.client.get(id.replace(STYLES, ''))!.css,
  },
  transform: {
    filter: { id: [COMPONENT, MODULE] },
    handler(source, id) {
      const side = this.environment.config.consumer;
      try {
        const { code, css, map = { mappings: '' } } = compileOnce(source, id, side);
        const styles = css && side === 'client' ? JSON.stringify(`${id}?svelte&lang.css`) : '';
        return { code: styles ? `${code}\nimport ${styles};` : code, map };
      } catch (error) {
        const { message, start } = error as CompileError;
        this.error({ message, id, loc: start });
      }
    },
  },
};
