import { traceJavaScript } from '../../../programs/javascript/trace-javascript.ts';
import { host, serve } from './host.ts';
import { structuredClone } from './structured-clone.ts';

let tasks: (() => void)[] = [];

/** The tracer waits for the next task with this, as it does in a worker. */
class MessageChannel {
  readonly port1 = { onmessage(): void {}, close(): void {} };
  readonly port2 = { postMessage: () => (tasks[tasks.length] = () => this.port1.onmessage()) };
}

function runTasks(): void {
  const { rejection: reason } = host;
  host.rejection = host;
  if (reason !== host)
    globalThis.onunhandledrejection?.call(
      globalThis as never,
      { reason, preventDefault() {} } as never,
    );
  const due = tasks;
  tasks = [];
  for (let i = 0; i < due.length; i++) due[i]();
}

Object.assign(globalThis, {
  MessageChannel,
  onunhandledrejection: null,
  performance: { now: host.now },
  structuredClone,
});
Reflect.deleteProperty(globalThis, 'WebAssembly');
serve(() => traceJavaScript, runTasks);
