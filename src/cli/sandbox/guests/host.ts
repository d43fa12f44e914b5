// The guest's side of ../child.cjs. A guest is bundled, and runs in a context with no Node or web API.
import type { Job } from '../../../programs/job.ts';

interface Host {
  readonly files: Uint8Array[];
  send(chunk: string): void;
  now(): number;
  /** `starting`, `ready`, `busy`, or why it could not start. */
  state: string;
  /** As JSON. */
  job: string;
}

/** Gives whether it can take another job. */
type Tracer = (job: Job, send: Host['send']) => boolean | Promise<boolean>;

export const host = Reflect.get(globalThis, 'mazewalkHost') as Host;
Reflect.deleteProperty(globalThis, 'mazewalkHost');

export async function serve(start: () => Tracer | Promise<Tracer>): Promise<void> {
  const { parse } = JSON;
  try {
    const trace = await start();
    const run = async (): Promise<void> => {
      if (host.state !== 'ready') return;
      host.state = 'busy';
      if (await trace(parse(host.job), host.send)) host.state = 'ready';
    };
    Object.defineProperty(globalThis, 'mazewalkRun', { value: run });
    host.state = 'ready';
  } catch (error) {
    host.state = String((error as Error).stack ?? error);
  }
}
