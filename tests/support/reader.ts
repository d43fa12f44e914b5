// Node has no web workers, so the reader's jobs run here. All that crosses is still cloned.
import { provide } from '../../src/ui/common/on-demand.svelte.ts';
import { answerer } from '../../src/ui/editor/reading/jobs.ts';

class LocalWorker {
  onmessage;
  #answer = answerer((data, transfer) =>
    this.onmessage({ data: structuredClone(data, { transfer }) }),
  );

  postMessage(request, transfer) {
    void this.#answer(structuredClone(request, { transfer }));
  }

  terminate() {}
}

provide('editor/reading/reader.worker.ts?worker&inline', { default: LocalWorker });
