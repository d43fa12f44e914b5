// The `show` option of a fence or a player: one view and any extras, as in `tree+rules`.
import { InputError } from '../core/input-error.ts';
import { anyOf } from '../core/words.ts';
import { EXTRAS, PANELS, type Snapshot } from './scenario.ts';

type Shown = Pick<Snapshot, 'panel' | 'extras'>;

export function readShow(text: string | undefined): Shown {
  // In the query of an address, a plus sign is read as a space.
  const names =
    text === undefined
      ? []
      : String(text)
          .trim()
          .split(/[+\s]+/);
  const known: readonly string[] = [...PANELS, ...EXTRAS];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new InputError(
      `"show" must be ${anyOf(known)}, or several joined by +, but it is "${text}".`,
    );
  const [panel, other] = PANELS.filter((each) => names.includes(each));
  if (other) throw new InputError(`"show" takes one view, but it has both ${panel} and ${other}.`);
  return { panel, extras: EXTRAS.filter((each) => names.includes(each)) };
}

export function writeShow({ panel, extras = [] }: Shown): string | undefined {
  return [...(panel ? [panel] : []), ...extras].join('+') || undefined;
}
