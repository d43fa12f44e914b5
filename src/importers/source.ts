import { assertFileSize } from './text.ts';

/** A file that is being read. */
export class Source {
  /** Empty for a picture. */
  readonly text: string;
  readonly picture?: Uint8Array;
  /** It was not Unicode, so its letters and symbols beyond ASCII may be wrong. */
  readonly mayBeGarbled: boolean;

  constructor(content: string | Uint8Array, mayBeGarbled = false) {
    assertFileSize(content.length);
    this.text = typeof content === 'string' ? content : '';
    if (typeof content !== 'string') this.picture = content;
    this.mayBeGarbled = mayBeGarbled;
  }
}
