// Checks the settings for reading a file.
import { InputError } from '../core/input-error.ts';
import { anyOf } from '../core/words.ts';
import type { World } from '../worlds/world.ts';
import { EDGE_DIRECTIONS, FILE_KINDS, type Settings } from './importer.ts';

/** The settings that only one kind of board has. */
const ONLY_FOR = [
  { name: 'wall', kind: 'maze', what: 'walls are' },
  { name: 'diagonal', kind: 'maze', what: 'diagonal moves are' },
  { name: 'direction', kind: 'graph', what: 'a direction of edges is' },
  { name: 'cost', kind: 'graph', what: 'a cost column is' },
  { name: 'header', kind: 'graph', what: 'a number of header rows is' },
] as const;

const givenIn = (settings: Settings): (typeof ONLY_FOR)[number][] =>
  ONLY_FOR.filter(({ name }) => settings[name] !== undefined && settings[name] !== false);

export function kindImpliedBy(settings: Settings): World['kind'] | undefined {
  return givenIn(settings).find(({ name }) => name !== 'diagonal')?.kind;
}

export function assertSuits(kind: World['kind'], settings: Settings): void {
  const stray = givenIn(settings).find((each) => each.kind !== kind);
  if (stray)
    throw new InputError(
      `${stray.what} for ${stray.kind}s, and this is ${kind === 'hexes' ? 'a board of hexes' : `a ${kind}`}.`,
    );
  if (settings.noGoal && [settings.goal ?? []].flat().length > 0)
    throw new InputError('both a goal and "no goal" are given. Keep one.');
  checkedChoices(settings);
}

/** The settings that have fixed values, as a command line or a lesson gives them in text. */
export function checkedChoices({
  as,
  direction,
  header,
}: Partial<Record<'as' | 'direction' | 'header', string | number>>): Settings {
  const oneOf = <T extends string>(name: string, all: readonly T[], value: unknown): T => {
    if (value === undefined || all.includes(value as T)) return value as T;
    throw new InputError(`"${name}" must be ${anyOf(all)}, but it is "${value}".`);
  };
  if (header !== undefined && !/^\d+$/.test(String(header)))
    throw new InputError(`"header" must be a number of rows, but it is "${header}".`);
  return {
    as: oneOf('as', FILE_KINDS, as),
    direction: oneOf('direction', EDGE_DIRECTIONS, direction),
    header: header === undefined ? undefined : Number(header),
  };
}
