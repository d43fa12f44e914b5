import { msg } from '../../locales/editor.ts';
import type { Value } from '../../locales/message.ts';
import type { Origin } from '../../storage/recent-record.ts';
import type { World } from '../../worlds/world.ts';
import { withFile } from '../common/files.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { ImportPreview } from './import-preview.svelte.ts';
import type { Playground } from './playground.svelte.ts';
import { Reader } from './reading/reader.ts';
import { fromIds } from './reading/snapshot-ids.ts';

/** Takes whatever is chosen, dropped or pasted. One of our own boards opens at once, and anything else is previewed. */
export class FileOpener {
  preview: ImportPreview | undefined = $state.raw();
  #reading: { readonly name: Value; readonly reader: Reader } | undefined = $state.raw();
  #origin: Origin = 'made';
  /** Counts the inputs, so that a file that was slow to come from the disk does not replace a later one. */
  #latest = 0;
  readonly #playground: Playground;
  readonly #notices: Notices;

  constructor(playground: Playground, notices: Notices) {
    this.#playground = playground;
    this.#notices = notices;
  }

  /** The name of the input that is being read. */
  get reading(): Value {
    return this.#reading?.name;
  }

  /** A later input, a change of board or `cancel` comes first, and this one is then dropped. */
  async open(name: Value, input: string | Uint8Array, onopen?: () => void): Promise<void> {
    this.cancel();
    const reader = new Reader();
    this.#reading = { name, reader };
    const { board } = this.#playground;
    // Unlike a file, pasted text may exist nowhere else.
    const origin = typeof input === 'string' ? 'made' : 'generated';
    try {
      const stored = await reader.run('open', input);
      const preview = stored ? undefined : await ImportPreview.read(name, reader);
      if (this.#playground.board !== board)
        return this.#notices.say(msg('fileOpener.boardChanged', { name }));
      this.closePreview();
      if (stored) this.#playground.open(fromIds(stored), origin);
      // The preview goes on using the reader.
      else this.#reading = undefined;
      this.preview = preview;
      this.#origin = origin;
      this.#notices.retract();
      onopen?.();
    } finally {
      this.cancel();
    }
  }

  cancel(): void {
    this.#latest++;
    this.#reading?.reader.close();
    this.#reading = undefined;
  }

  /** Takes the board that the preview shows. */
  use(board: World): void {
    this.#playground.replace(board, this.#origin);
    this.closePreview();
  }

  closePreview(): void {
    this.preview?.close();
    this.preview = undefined;
  }

  /** A spreadsheet puts both text and a picture of it on the clipboard, so text comes first. */
  receive(event: Event, data: DataTransfer | null): void {
    const isForField = (event.target as Element).closest?.(
      'input:not([type=range], [type=checkbox], [type=radio]), textarea',
    );
    const file = data?.files[0];
    if (isForField && !file) return;
    const text = data?.getData('text/plain');
    if (!text && !file) return;
    event.preventDefault();
    if (document.querySelector('dialog') && !this.preview && !this.#reading) return;
    this.cancel();
    const number = this.#latest;
    if (file && !/[\n\t]/.test(text ?? ''))
      void withFile(file, this.#notices, (bytes) =>
        number === this.#latest ? this.open(file.name, bytes) : undefined,
      );
    else {
      const name = msg(event.type === 'paste' ? 'fileOpener.pasted' : 'fileOpener.dropped');
      this.open(name, text!).catch((error) => this.#notices.refuse(error));
    }
  }
}
