// A worker that cannot reach the page, its storage or the network.

/** A blob worker inherits this from the frame that makes it. */
const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:`;

/** WebKit lets even this frame's worker open caches. It comes last, so that "use strict" stays first. */
const REMOVE_CACHES = '\n;delete WorkerGlobalScope.prototype.caches;';

/** The frame runs only this. It gives the worker its port, and passes on nothing that the worker says. */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports: [port, status] }) => {
    if (source !== parent || !status) return;
    onmessage = null;
    status.onmessage = () => status.postMessage(true);
    try {
      self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
      worker.onerror = (event) => (event.preventDefault(), status.postMessage(false));
      worker.postMessage(null, [port]);
    } catch {
      status.postMessage(false);
    }
  };
</script>`;

/** It talks over a channel of its own, so no other frame or window can speak for it. */
export class IsolatedWorker {
  onmessage: ((data: unknown) => void) | undefined;
  /** The worker could not start, or has thrown. */
  onerror: (() => void) | undefined;
  /** The frame has answered `ping`, which it does however busy the worker is. */
  onpong: (() => void) | undefined;
  readonly #frame = document.createElement('iframe');
  readonly #messages = new MessageChannel();
  readonly #status = new MessageChannel();

  /** The first message that `code` gets carries its port. */
  constructor(code: string) {
    this.#messages.port1.onmessage = ({ data }) => this.onmessage?.(data);
    this.#status.port1.onmessage = ({ data }) => (data ? this.onpong : this.onerror)?.();
    const frame = this.#frame;
    // Without `allow-same-origin`, the frame has an origin of its own, which has no storage.
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.style.display = 'none';
    frame.srcdoc = FRAME;
    frame.onload = () =>
      frame.contentWindow!.postMessage(code + REMOVE_CACHES, '*', [
        this.#messages.port2,
        this.#status.port2,
      ]);
    document.body.append(frame);
  }

  post(message: unknown): void {
    this.#messages.port1.postMessage(message);
  }

  ping(): void {
    this.#status.port1.postMessage(null);
  }

  /** A worker ends with its frame, whatever it is doing. */
  terminate(): void {
    this.onmessage = this.onerror = this.onpong = undefined;
    this.#messages.port1.close();
    this.#status.port1.close();
    this.#frame.remove();
  }
}
