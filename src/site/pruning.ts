// Keeps a lesson's script small, where the build can tell all that the lesson will ever use.
import { normalizePath, type Plugin } from 'vite';

/** The ids of the solvers, carvers and kinds of world that a page uses. */
export type Parts = ReadonlySet<string>;

const REGISTRY_FILE = /\/((?<!importers\/\w+\/)registry|storage\/world|storage\/packed)\.ts$/;
/** A registry's list, such as `[bfsSolver, wallFollowerSolver]`, which names each part after its id. */
const REGISTRY = /(?<== )\[\s*(?:\w+(?:Solver|Carver|World),?\s*)+\]/;

/**
 * Our scales map numbers to numbers, so d3-scale is given these in place of the packages that blend
 * colours, choose ticks and write their labels.
 */
const FOR_D3_SCALE: Partial<Record<string, string>> = {
  'd3-interpolate': `
    export const interpolateNumber = (from, to) => (t) => from * (1 - t) + to * t;
    export const interpolateRound = (from, to) => (t) => Math.round(from * (1 - t) + to * t);
    export const interpolate = interpolateNumber;
    export let piecewise;`,
  'd3-array':
    'export let InternMap, ascending, bisect, quantile, quantileSorted, range, tickIncrement, tickStep, ticks;',
  'd3-format':
    'export let format, formatPrefix, formatSpecifier, precisionFixed, precisionPrefix, precisionRound;',
};
const STAND_IN = '\0lean:';

function idOf(name: string): string {
  return name
    .replace(/(Solver|Carver|World)$/, '')
    .replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Takes what a page does not use out of the registries, so that the bundler leaves its code out. */
export function pruning(parts: Parts, sourceFolder: string): Plugin {
  const pruned = (list: string): string =>
    `[${list.match(/\w+/g)!.filter((name) => parts.has(idOf(name)))}]`;
  return {
    name: 'mazewalk-pruning',
    enforce: 'pre',
    resolveId: (id, importer) =>
      importer?.includes('/d3-scale/') && FOR_D3_SCALE[id] ? STAND_IN + id : undefined,
    load: (id) => (id.startsWith(STAND_IN) ? FOR_D3_SCALE[id.slice(STAND_IN.length)] : undefined),
    transform(code, file) {
      if (file.endsWith('/elements/custom-element.js')) return { code, moduleSideEffects: false };
      if (!file.startsWith(normalizePath(sourceFolder)) || !/\.(ts|svelte)$/.test(file))
        return null;
      // A page's shell is there for its styles. Nothing else matters unless it is used.
      const moduleSideEffects = file.includes('/site/pages/');
      return {
        code: REGISTRY_FILE.test(file) ? code.replace(REGISTRY, pruned) : code,
        map: null,
        moduleSideEffects,
      };
    },
  };
}
