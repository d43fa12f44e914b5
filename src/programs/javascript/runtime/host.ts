// Only the host, which is Node or a worker, knows when promises have settled and which nobody handled.

export interface Host {
  /** Resolves once every promise that can go on has done so, and its rejection is reported. */
  settle(): Promise<void>;
  release(): void;
}

const UNHANDLED = 'unhandledRejection';

export function watchHost(onRejection: (error: unknown) => void): Host {
  const { process, setImmediate, MessageChannel } = globalThis;
  if (process?.versions?.node) {
    const others = process.listeners(UNHANDLED);
    process.removeAllListeners(UNHANDLED).on(UNHANDLED, onRejection);
    return {
      settle: () => new Promise((resolve) => setImmediate(resolve)),
      release() {
        process.off(UNHANDLED, onRejection);
        for (const listener of others) process.on(UNHANDLED, listener);
      },
    };
  }

  const { port1, port2 } = new MessageChannel();
  const nextTask = (): Promise<unknown> =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  globalThis.onunhandledrejection = (event) => {
    event.preventDefault();
    onRejection(event.reason);
  };
  return {
    // A rejection is reported in a task that is queued after the first of these.
    settle: async () => void (await nextTask().then(nextTask)),
    release() {
      port1.close();
      globalThis.onunhandledrejection = null;
    },
  };
}
