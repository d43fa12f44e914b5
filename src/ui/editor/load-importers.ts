import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/editor.ts';
import { onDemand } from '../common/on-demand.svelte.ts';
import type * as Importing from './importing.ts';

export const importing = onDemand('editor/importing.ts', () => import('./importing.ts'));

/** Calls `use` at once if the importers have loaded. A failed load is refused like bad input. */
export async function withImporters(use: (part: typeof Importing) => void): Promise<void> {
  const part = importing.current ?? (await importing.load());
  if (part) return use(part);
  throw new InputError(msg('fileOpener.notLoaded'));
}
