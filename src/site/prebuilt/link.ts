// Joins compiled lessons to the prebuilt code, so that the bundler need not run. Code that needs anything
// which was not prebuilt gives undefined here, and is then bundled.
import MagicString from 'magic-string';
import { normalizePath, parseSync, type ParseResult } from 'vite';
import { compileOnce, type Side } from '../compile-svelte.ts';
import { isPlain, type LessonModule } from '../lessons/compile.ts';

/** What Svelte imports into a lesson in a browser. */
export const SVELTE_MODULES = ['init-operations', 'disclose-version', 'flags/legacy', 'client'].map(
  (name) => `svelte/internal/${name}`,
);

/** Those that text and tags are compiled to. With all the others, every page would be larger. */
export const SVELTE_HELPERS =
  `append child comment first_child from_html from_mathml from_svg html init next noop pop push reset
  set_attribute set_style sibling spread_props template_effect text`.split(/\s+/);

const HELPER = /(?<![\w$])\$\.([A-Za-z_]\w*)/g;

/** Gives the code that loads a module, if it can be had. */
export type Resolve = (id: string, isOnDemand: boolean) => string | undefined;

export function linkLesson(lesson: LessonModule, side: Side, resolve: Resolve): string | undefined {
  if (!isPlain(lesson)) return undefined;
  let code: string;
  try {
    ({ code } = compileOnce(lesson.code, normalizePath(lesson.module), side));
  } catch {
    // The bundler will meet the same mistake, and find its line.
    return undefined;
  }
  const helpers = side === 'client' ? [...code.matchAll(HELPER)] : [];
  if (helpers.some(([, name]) => !SVELTE_HELPERS.includes(name))) return undefined;
  return toCommonJs(code, side, resolve);
}

const IS_SERVER = 'import.meta.env.SSR';

/** Takes the modules that Svelte and the build write, whose imports stand first and never change. */
export function toCommonJs(code: string, side: Side, resolve: Resolve): string | undefined {
  const { staticImports, dynamicImports, staticExports, importMetas } = parseSync('part.js', code, {
    sourceType: 'module',
  }).module;
  const result = new MagicString(code);
  for (const { start, end, moduleRequest, entries } of staticImports) {
    const loading = resolve(moduleRequest.value, false);
    if (!loading) return undefined;
    result.update(start, end, `${bindingOf(entries)}${loading};`);
  }
  for (const { start, end, moduleRequest: id } of dynamicImports) {
    const literal = code.slice(id.start, id.end);
    const loading = /^"([^"\\]|\\[\\"])*"$/.test(literal) && resolve(JSON.parse(literal), true);
    if (!loading) return undefined;
    result.update(start, end, `Promise.resolve().then(() => ${loading})`);
  }
  for (const { start, end } of staticExports) {
    const [words, name = 'default'] =
      /^export (?:default|const (\w+) =)/.exec(code.slice(start, end)) ?? [];
    if (!words) return undefined;
    result.update(start, start + words.length, `;exports.${name} =`).appendLeft(end, ';');
  }
  for (const { start } of importMetas) {
    if (!code.startsWith(IS_SERVER, start)) return undefined;
    result.update(start, start + IS_SERVER.length, String(side === 'server'));
  }
  return result.toString();
}

function bindingOf(entries: ParseResult['module']['staticImports'][number]['entries']): string {
  if (entries.length === 0) return '';
  const whole = entries.find(({ importName }) => importName.kind === 'NamespaceObject');
  const names = entries.map(
    ({ importName, localName }) => `${importName.name ?? 'default'}: ${localName.value}`,
  );
  return `const ${whole ? whole.localName.value : `{ ${names} }`} = `;
}
