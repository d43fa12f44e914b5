import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TraceCollector } from '../../../src/programs/collect-trace.ts';
import { traceJavaScript } from '../../../src/programs/javascript/trace-javascript.ts';

/** The trace as a sandbox would give it, and what it printed. */
export async function traced(source, more = {}) {
  const job = { language: 'javascript', source, ...more };
  const chunks = [];
  await traceJavaScript(job, (chunk) => chunks.push(chunk));
  const collector = new TraceCollector(job);
  for (const chunk of chunks) collector.add(chunk);
  const trace = collector.finish();
  const of = (kind) => trace.events.filter(([first]) => first === kind);
  const [output, lines] = [of('print'), of('line')].map((events) =>
    events.map(([, value]) => value),
  );
  return { ...trace, of, lines, output: output.join('') };
}

/** What Node itself prints. */
export function untraced(source) {
  const folder = mkdtempSync(join(tmpdir(), 'mazewalk-untraced-'));
  const file = join(folder, /^(import|export|await) /m.test(source) ? 'a.mjs' : 'a.cjs');
  writeFileSync(file, source);
  const { stdout, stderr } = spawnSync(process.execPath, [file], { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  if (stderr) throw new Error(stderr);
  return stdout;
}
