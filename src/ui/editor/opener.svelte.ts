import { attempt, InputError } from '../../core/input-error.ts';
import { readBoard } from '../../formats/board-file.ts';
import { sourceOf } from '../../importers/decode.ts';
import type { Origin } from '../../formats/recent-record.ts';
import { importBoard } from '../../importers/index.ts';
import type { World } from '../../worlds/world.ts';
import { withFile } from '../common/files.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { Opening } from './opening.svelte.ts';
import type { Workbench } from './workbench.svelte.ts';

/** Takes whatever is chosen, dropped or pasted. One of our own boards opens at once, and anything else is previewed. */
export class Opener {
  opening: Opening | undefined = $state.raw();
  #origin: Origin = 'made';
  readonly #bench: Workbench;
  readonly #notices: Notices;

  constructor(bench: Workbench, notices: Notices) {
    this.#bench = bench;
    this.#notices = notices;
  }

  open(name: string, input: string | Uint8Array): void {
    const source = sourceOf(input);
    const { text } = source;
    // Unlike a file, pasted text may exist nowhere else.
    const origin = typeof input === 'string' ? 'made' : 'generated';
    if (
      /^\s*\{\s*"format"\s*:\s*"mazewalk-/.test(text) ||
      (text.trimStart().startsWith('{') && text.includes('"mazewalk-board"'))
    )
      return this.#bench.open(readBoard(text), origin);
    const read = attempt(() => importBoard(source));
    const kind = read instanceof InputError ? 'maze' : read.board.kind;
    if (kind === 'puzzle')
      throw new InputError('this is a sliding puzzle. Type it in under Fifteen, New game.');
    this.opening = new Opening(name, source, kind as 'maze' | 'graph');
    this.#origin = origin;
  }

  /** Takes the board that the preview shows. */
  use(board: World): void {
    this.#bench.replace(board, this.#origin);
    this.opening = undefined;
  }

  /** A spreadsheet puts both text and a picture of it on the clipboard, so text comes first. */
  receive(event: Event, data: DataTransfer | null): void {
    const isForField = (event.target as Element).closest?.(
      'input:not([type=range], [type=checkbox]), textarea',
    );
    const [text, file] = [data?.getData('text/plain'), data?.files[0]];
    if ((isForField && !file) || !(text || file)) return;
    event.preventDefault();
    if (document.querySelector('dialog') && !this.opening) return;
    if (file && !/[\n\t]/.test(text ?? ''))
      void withFile(file, this.#notices, (bytes) => this.open(file.name, bytes));
    else
      this.#notices.attempt(() =>
        this.open(event.type === 'paste' ? 'Pasted text' : 'Dropped text', text!),
      );
  }
}
