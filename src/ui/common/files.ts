import { InputError } from '../../core/input-error.ts';
import { assertFileSize } from '../../importers/text.ts';
import { msg } from '../../locales/common.ts';
import type { Notices } from './notices.svelte.ts';

/** The last file that was given to each part of the page, which is known by its notices. */
const latest = new WeakMap<Notices, File>();

/** Hands over a file's bytes, and turns any refusal of them into a message that names the file. */
export async function withFile(
  file: File,
  notices: Notices,
  use: (bytes: Uint8Array) => void | Promise<void>,
  check?: (file: File) => void,
): Promise<void> {
  latest.set(notices, file);
  try {
    check?.(file);
    assertFileSize(file.size);
    const bytes = await file
      .arrayBuffer()
      .catch(() => Promise.reject(new InputError(msg('fileInput.unreadable'))));
    // A large file may arrive after a small one that was chosen later.
    if (latest.get(notices) !== file) return;
    notices.clear();
    await use(new Uint8Array(bytes));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notices.warn(msg('fileInput.notOpened', { name: file.name, reason: error.text }));
  }
}
