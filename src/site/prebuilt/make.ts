// Bundles all that a lesson with no script can import, and the pages that are no lessons.
import { readdirSync, readFileSync } from 'node:fs';
import { bundleForBrowser, bundleForServer, RUNTIME } from '../bundle.ts';
import { IMPORTED_BY_LESSONS } from '../lessons/compile.ts';
import { workerScript } from '../offline/offline-files.ts';
import { projectPath } from '../paths.ts';
import { FIXED, pagePath, serverEntry } from '../server-entry.ts';
import { SVELTE_HELPERS, SVELTE_MODULES } from './link.ts';
import {
  moduleName,
  NAME_BLANK,
  prebuiltBrowser,
  prebuiltServer,
  prebuiltWorker,
  type PrebuiltBrowser,
  type PrebuiltServer,
} from './store.ts';

const MODULES = [...['Lesson', ...FIXED].map(pagePath), ...IMPORTED_BY_LESSONS];
const ON_DEMAND_ID = /\bonDemand\(\s*'([^']+)'/g;

export const prebuildServer = (): Promise<void> => prebuiltServer.save(forServer);

export async function prebuildBrowser(): Promise<void> {
  await prebuiltBrowser.save(forBrowser);
  await prebuiltWorker.save(workerScript);
}

async function forServer(): Promise<PrebuiltServer> {
  const modules = [...MODULES, 'svelte/internal/server'];
  const { code } = await bundleForServer(serverEntry(modules, []), { minify: true });
  return { code, modules: modules.map(moduleName) };
}

async function forBrowser(): Promise<PrebuiltBrowser> {
  const paths = [RUNTIME, ...MODULES, ...onDemandModules()];
  const svelte = [
    ...SVELTE_MODULES.map((id) => `import '${id}';`),
    `export { ${SVELTE_HELPERS} } from 'svelte/internal/client';`,
  ].join('');
  const entries = [svelte, ...paths.map(exportsOf)];
  const sources = { entries, lessons: [], courses: [] };
  const { chunks, assets } = await bundleForBrowser(sources, NAME_BLANK, [
    { locale: 'en', catalogue: {} },
  ]);
  const fileOf = (index: number): string => chunks.find(({ entry }) => entry === index)!.fileName;
  return {
    chunks: chunks.map((chunk) => ({ ...chunk, entry: undefined })),
    assets: Object.fromEntries(
      [...assets].map(([name, content]) => [name, Buffer.from(content).toString('base64')]),
    ),
    modules: Object.fromEntries([
      ...SVELTE_MODULES.map((id) => [id, fileOf(0)]),
      ...paths.map((path, i) => [moduleName(path), fileOf(i + 1)]),
    ]),
  };
}

function exportsOf(path: string): string {
  if (path === RUNTIME) return `export { startPage } from ${JSON.stringify(path)};`;
  return `export ${/\.svelte$|\?/.test(path) ? '{ default }' : '*'} from ${JSON.stringify(path)};`;
}

/** A page imports those that its markup shows already. */
function onDemandModules(): string[] {
  const ids = readdirSync(projectPath('src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|svelte)$/.test(name))
    .flatMap((name) => [...readFileSync(projectPath(`src/${name}`), 'utf8').matchAll(ON_DEMAND_ID)])
    .map(([, id]) => id);
  return [...new Set(ids)].sort().map((id) => projectPath('src/ui/') + id);
}
