// Runs in the page of sandbox.spec.ts.
import { mount } from 'svelte';
import { BrowserSandbox } from '../../src/ui/sandbox/browser-sandbox.svelte.ts';
import SandboxProgress from '../../src/ui/sandbox/SandboxProgress.svelte';

export { IsolatedWorker } from '../../src/ui/sandbox/isolated-worker.ts';
export { BrowserSandbox };

export const sandbox = new BrowserSandbox();
mount(SandboxProgress, { target: document.querySelector('main'), props: { sandbox } });

/** A trace can be too large to hand to the test. */
export async function run(language, source, on = sandbox) {
  const { events, ending } = await on.run({ language, source });
  const printed = events.filter(([kind]) => kind === 'print').map(([, text]) => text);
  const lines = events.filter(([kind]) => kind === 'line').length;
  return { ending, lines, output: printed.join('') };
}
