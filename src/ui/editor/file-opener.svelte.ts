import { msg } from '../../locales/editor.ts';
import type { Value } from '../../locales/message.ts';
import { readBoard } from '../../storage/board-file.ts';
import type { Origin } from '../../storage/recent-record.ts';
import type { World } from '../../worlds/world.ts';
import { withFile } from '../common/files.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { withImporters } from './load-importers.ts';
import type { ImportPreview } from './import-preview.svelte.ts';
import type { Playground } from './playground.svelte.ts';

/** A longer input can hold the page up for a second or more, so the page first says why. */
const LONGEST_QUICK_INPUT = 200_000;
const TIME_TO_PAINT_MS = 50;

const isBoardFile = (text: string): boolean =>
  /^\s*\{\s*"format"\s*:\s*"mazewalk-/.test(text) ||
  (text.trimStart().startsWith('{') && text.includes('"mazewalk-board"'));

/** Takes whatever is chosen, dropped or pasted. One of our own boards opens at once, and anything else is previewed. */
export class FileOpener {
  preview: ImportPreview | undefined = $state.raw();
  #origin: Origin = 'made';
  /** Counts the inputs, so that one that had to wait does not replace a later one. */
  #latest = 0;
  readonly #playground: Playground;
  readonly #notices: Notices;

  constructor(playground: Playground, notices: Notices) {
    this.#playground = playground;
    this.#notices = notices;
  }

  async open(name: Value, input: string | Uint8Array, onopen?: () => void): Promise<void> {
    const number = ++this.#latest;
    if (input.length > LONGEST_QUICK_INPUT) {
      this.#notices.say(msg('fileOpener.reading'));
      await new Promise((resume) => setTimeout(resume, TIME_TO_PAINT_MS));
      this.#notices.clear();
    }
    return withImporters(({ ImportPreview, sourceOf }) => {
      if (number !== this.#latest) return;
      const source = sourceOf(input);
      // Unlike a file, pasted text may exist nowhere else.
      const origin = typeof input === 'string' ? 'made' : 'generated';
      const stored = isBoardFile(source.text) && readBoard(source.text);
      if (stored) this.#playground.open(stored, origin);
      this.preview = stored ? undefined : new ImportPreview(name, source);
      this.#origin = origin;
      this.#notices.retract();
      onopen?.();
    });
  }

  /** Takes the board that the preview shows. */
  use(board: World): void {
    this.#playground.replace(board, this.#origin);
    this.preview = undefined;
  }

  /** A spreadsheet puts both text and a picture of it on the clipboard, so text comes first. */
  receive(event: Event, data: DataTransfer | null): void {
    const isForField = (event.target as Element).closest?.(
      'input:not([type=range], [type=checkbox], [type=radio]), textarea',
    );
    const [text, file] = [data?.getData('text/plain'), data?.files[0]];
    if ((isForField && !file) || !(text || file)) return;
    event.preventDefault();
    if (document.querySelector('dialog') && !this.preview) return;
    const number = ++this.#latest;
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
