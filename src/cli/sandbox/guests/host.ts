// The guest's side of ../child.cjs. A guest is bundled, and runs in a context with no Node or web API.
import type { Job } from '../../../programs/job.ts';

interface Host {
  readonly files: Uint8Array[];
  send(chunk: string): void;
  now(): number;
  /** `starting`, `ready`, `busy`, `spent`, or why it could not start. */
  state: string;
  /** As JSON. */
  job: string;
  /** Why a promise that nobody handled was rejected. The host itself stands for none. */
  rejection: unknown;
}

/** Gives whether it can take another job. */
type Tracer = (job: Job, send: Host['send']) => boolean | Promise<boolean>;

export const host = Reflect.get(globalThis, 'mazewalkHost') as Host;
Reflect.deleteProperty(globalThis, 'mazewalkHost');

/** `onturn` is called whenever the promises in hand have settled. */
export function serve(start: () => Tracer | Promise<Tracer>, onturn?: () => void): void {
  const { parse } = JSON;
  let trace: Tracer;
  const work = async (job: string): Promise<void> => {
    host.job = '';
    try {
      host.state = (await trace(parse(job), host.send)) ? 'ready' : 'spent';
    } catch {
      host.state = 'spent';
    }
  };
  const turn = (): void => void (host.job ? work(host.job) : onturn?.());
  Object.defineProperty(globalThis, 'mazewalkTurn', { value: turn });
  Promise.resolve(start()).then(
    (started) => ([trace, host.state] = [started, 'ready']),
    (error) => (host.state = String(error.stack ?? error)),
  );
}
