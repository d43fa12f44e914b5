// `mazewalk build` of ten lessons, against the same command at an earlier commit.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { figure, printTable, rank } from './measure.ts';

const BASELINE = '58aba07';
/** The baseline's last ten, which link to no other lesson. */
const LESSONS =
  'bfs-vs-dfs every-path carving graphs costs a-star big-maps trap-the-cat sliding-puzzle your-own-solver';
const ROUNDS = 3;
const MEASURE = '`mazewalk build` of 10 lessons: CPU time';
const TARGET = `a third of commit ${BASELINE}`;

/** Exported, installed and built on the first run, and kept. */
function baselineCopy() {
  const folder = join(tmpdir(), `mazewalk-baseline-${BASELINE}`);
  const done = join(folder, '.built');
  if (existsSync(done)) return folder;
  if (spawnSync('git', ['cat-file', '-e', `${BASELINE}^{commit}`]).status !== 0) return undefined;
  console.log(`Installing and building commit ${BASELINE} in ${folder}. This is done once.\n`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), BASELINE]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  // Its `prepare` script builds it.
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: folder, stdio: 'pipe' });
  writeFileSync(done, '');
  return folder;
}

/** Builds a new copy of the course into an empty folder. The shell's `times` counts child processes too. */
function timeBuild(copy, lessons) {
  const cwd = mkdtempSync(join(tmpdir(), 'mazewalk-bench-'));
  try {
    for (const name of LESSONS.split(' '))
      cpSync(join(lessons, `${name}.md`), join(cwd, 'course', `${name}.md`));
    const command = [process.execPath, resolve(copy, 'src/cli/bin.js'), 'build', 'course'];
    const start = performance.now();
    const printed = execFileSync('sh', ['-c', '"$@" --out site && times', 'sh', ...command], {
      cwd,
      encoding: 'utf8',
    });
    const wall = (performance.now() - start) / 1000;
    const [user, system] = [...printed.matchAll(/(\d+)m([\d.]+)s/g)]
      .slice(-2)
      .map(([, minutes, seconds]) => 60 * minutes + Number(seconds));
    return { cpu: user + system, wall, pages: /(\d+) pages/.exec(printed)[1] };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export function benchBuild() {
  const baseline = baselineCopy();
  if (!baseline) {
    const reason = `commit ${BASELINE} is not in this clone. Run "git fetch --unshallow"`;
    return [[MEASURE, TARGET, `not measured: ${reason}`, 'no']];
  }
  const copies = { [`commit ${BASELINE}`]: baseline, 'this copy': '.' };
  const rounds = Array.from({ length: ROUNDS }, () =>
    Object.values(copies).map((copy) => timeBuild(copy, join(baseline, 'lessons'))),
  );
  const median = (i, key) =>
    rank(
      rounds.map((round) => round[i][key]),
      0.5,
    );
  printTable(
    ['Ten lessons built by', 'Pages', 'CPU seconds', 'Wall seconds'],
    Object.keys(copies).map((name, i) => [
      name,
      rounds[0][i].pages,
      figure(median(i, 'cpu')),
      figure(median(i, 'wall')),
    ]),
  );
  const [before, now] = [median(0, 'cpu'), median(1, 'cpu')];
  const measured = `${(now / before).toFixed(2)}: ${figure(now)} s against ${figure(before)} s`;
  return [[MEASURE, TARGET, measured, now <= before / 3 ? 'yes' : 'no']];
}
