/**
 * Runs in the page before its scripts, and removes all chance from it: random numbers are seeded,
 * and time passes only in `passTime(ms)`, which also waits for what the browser does by itself.
 */
export function makeRepeatable(seed) {
  const READING_MS = 2;
  const FRAME_MS = 50;
  const WORKER_MS = 300;
  const real = { frame: requestAnimationFrame.bind(window), timeout: setTimeout.bind(window) };

  Math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer);
    bytes.set(bytes.map(() => Math.random() * 256));
    return array;
  };

  let now = 0;
  let lastId = 0;
  const timers = new Map();
  const schedule = (run, ms = 0, every?) => {
    timers.set(++lastId, { run, at: now + ms, every });
    return lastId;
  };
  window.setTimeout = (run, ms) => schedule(run, ms);
  window.setInterval = (run, ms) => schedule(run, ms, ms);
  window.requestAnimationFrame = (run) => schedule(() => run(now), FRAME_MS);
  window.clearTimeout =
    window.clearInterval =
    window.cancelAnimationFrame =
      (id) => void timers.delete(id);
  // Each reading takes time, so that work done in slices stops after the same count on any machine.
  performance.now = () => (now += READING_MS);
  Date.now = () => Date.UTC(2026, 0, 1) + now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });

  // A worker gets such a clock too, and its answer arrives a fixed time after the question.
  window.Blob = class extends Blob {
    constructor(parts, options) {
      const clock = '{ let now = 0; performance.now = () => (now += 500); }';
      super(options?.type?.includes('javascript') ? [clock, ...parts] : parts, options);
    }
  };
  window.Worker = class extends Worker {
    #timer;
    #onanswer;
    constructor(...args) {
      super(...args);
      this.addEventListener('message', (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        if (!event.data?.doing) this.#onanswer(event.data);
      });
    }
    postMessage(question) {
      const answer = new Promise((resolve) => (this.#onanswer = resolve));
      const deliver = async () =>
        this.dispatchEvent(new MessageEvent('message', { data: await answer }));
      this.#timer = schedule(deliver, WORKER_MS);
      super.postMessage(question);
    }
    terminate() {
      timers.delete(this.#timer);
      super.terminate();
    }
  };

  const pending = [];
  for (const [owner, name] of [
    [Element.prototype, 'requestFullscreen'],
    [Document.prototype, 'exitFullscreen'],
    [Clipboard.prototype, 'writeText'],
    [HTMLImageElement.prototype, 'decode'],
  ]) {
    const method = owner[name];
    owner[name] = function (...args) {
      pending.push(method.apply(this, args));
      return pending.at(-1);
    };
  }
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node.localName === 'script' && node.async)
        pending.push(new Promise((resolve) => node.addEventListener('load', resolve)));
    }
  }).observe(document, { childList: true, subtree: true });

  async function resolveOptions() {
    do {
      await Promise.allSettled([document.fonts.ready, ...pending.splice(0)]);
      // Observers of size and visibility report with the next frame.
      await new Promise((resolve) => real.frame(() => real.timeout(resolve)));
    } while (pending.length > 0 || document.fonts.status === 'loading');
  }

  window.passTime = async (ms) => {
    await resolveOptions();
    const end = now + ms;
    const next = () =>
      [...timers].filter(([, { at }]) => at <= end).sort(([, a], [, b]) => a.at - b.at)[0];
    const isAnyDue = next() !== undefined;
    for (let due; (due = next());) {
      const [id, timer] = due;
      now = Math.max(now, timer.at);
      if (timer.every) timer.at += timer.every;
      else timers.delete(id);
      await timer.run();
    }
    now = Math.max(now, end);
    if (isAnyDue) await resolveOptions();
  };
}
