import { TraceCollector } from '../../programs/collect-trace.ts';
import type { Job, Sandbox } from '../../programs/job.ts';
import { LIMITS } from '../../programs/limits.ts';
import type { ProgramTrace } from '../../programs/trace.ts';
import { Interpreter } from './interpreter.ts';
import { runtimeNamed, type RuntimeName } from './runtimes.ts';

/** Runs programs in child processes, one for each language, which stay warm between jobs. */
export function nodeSandbox({ seconds }: { seconds: number } = LIMITS): Sandbox {
  const interpreters = new Map<RuntimeName, Interpreter>();
  /** Those of the job in hand, and of the jobs that wait for it. */
  const collectors = new Set<TraceCollector>();
  let lastJob: Promise<unknown> = Promise.resolve();

  async function work(job: Job, collector: TraceCollector): Promise<void> {
    const isWanted = (): boolean => collector.progress === 'running';
    const name = job.language === 'python' ? 'python' : 'javascript';
    const runtime = isWanted() && (await runtimeNamed(name));
    if (!runtime || !isWanted()) return;
    if (!interpreters.get(name)?.isAlive)
      interpreters.set(name, new Interpreter(runtime, name === 'javascript', seconds));
    const interpreter = interpreters.get(name)!;
    await interpreter.started;
    if (isWanted()) await interpreter.run(job, collector, seconds);
  }

  return {
    async run(job: Job): Promise<ProgramTrace> {
      const collector = new TraceCollector(job);
      collectors.add(collector);
      const turn = lastJob.then(() => work(job, collector));
      lastJob = turn.catch(() => {});
      await turn.finally(() => collectors.delete(collector));
      return collector.finish();
    },

    stop(): void {
      for (const collector of collectors) collector.finish({ kind: 'stopped' });
      for (const interpreter of interpreters.values()) interpreter.kill();
      interpreters.clear();
    },
  };
}
