// `npm run bench -- PART` runs one part. Given a file of puzzles, it runs the games and solves those too.
import { benchBrowser } from './browser.ts';
import { benchBuild } from './build.ts';
import { benchCarving } from './carving.ts';
import { benchFiles } from './files.ts';
import { benchGames } from './games.ts';
import { benchLayout } from './layout.ts';
import { benchLongTasks } from './long-tasks.ts';
import { benchMarks } from './marks.ts';
import { printTable } from './measure.ts';
import { benchPrograms } from './programs.ts';
import { benchSearch } from './search.ts';
import { benchSolve } from './solve.ts';

const PARTS = {
  search: benchSearch,
  carving: benchCarving,
  solve: benchSolve,
  browser: benchBrowser,
  'long-tasks': benchLongTasks,
  programs: benchPrograms,
  marks: benchMarks,
  build: benchBuild,
  files: benchFiles,
  layout: benchLayout,
};
const [asked] = process.argv.slice(2);

const targets = [];
for (const [name, bench] of Object.entries(PARTS)) {
  if (!asked || asked === name) targets.push(...(await bench()));
}
if (targets.length > 0) printTable(['Measure', 'Target', 'Measured', 'Met'], targets);
if (!(asked in PARTS)) benchGames(asked === 'games' ? undefined : asked);
