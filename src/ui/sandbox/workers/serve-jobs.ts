// The worker's side of `Interpreter`.
import type { Job } from '../../../programs/job.ts';

/** Gives whether it can take another job. */
type Tracer = (job: Job, send: (chunk: string) => void) => boolean | Promise<boolean>;

/** A program that reads or assigns one of these must find what it would in Node, and start nothing that outlasts its job. */
export function removeGlobals(names: readonly string[]): void {
  for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder))
    for (const name of names) Reflect.deleteProperty(holder, name);
}

/** The port stays in here, where a program cannot name it. */
export function serveJobs(start: (texts: string[]) => Promise<Tracer>): void {
  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = null;
    const post = port.postMessage.bind(port) as (message: string | boolean) => void;
    // A program that gets hold of this can send only text, and so cannot say that it has ended.
    const send = (chunk: string): void => post(`${chunk}`);
    const giveUp = (): void => post(false);
    port.onmessage = ({ data: texts }) =>
      start(texts).then((trace) => {
        removeGlobals(['Worker', 'close']);
        const run = async (job: string): Promise<boolean> => trace(JSON.parse(job), send);
        port.onmessage = ({ data }) => run(data).then(post, giveUp);
        post(true);
      }, giveUp);
  };
}
