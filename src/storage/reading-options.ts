// The options of a fence or a player that say how to read its board.
import { InputError } from '../core/input-error.ts';
import type { Settings } from '../importers/importer.ts';
import type { ChoiceSyntax } from '../importers/question.ts';
import { checkedChoices } from '../importers/settings.ts';
import { msg } from '../locales/storage.ts';
import { WORLDS } from '../worlds/registry.ts';
import type { WorldKind } from '../worlds/world.ts';

export const READING_OPTIONS = [
  ...(['start', 'goal', 'noGoal', 'wall', 'diagonal'] as const),
  ...(['direction', 'cost', 'header'] as const),
];

/** A component may be given a number or a boolean in place of text. */
export type ReadingText = Partial<
  Record<(typeof READING_OPTIONS)[number], string | number | boolean>
>;

/** As a `<Player>` or the element takes them. */
export const asAttributes: ChoiceSyntax = (choice) =>
  Object.entries(choice)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

export const asFenceOptions = (options: object): string =>
  Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (/\s|,$/.test(value) ? `${name}="${value}"` : `${name}=${value}`))
    .join(' ');

export function readingSettings(text: ReadingText, kind?: WorldKind): Settings {
  const isOn = (name: 'diagonal' | 'noGoal'): boolean => {
    const value = String(text[name] ?? false);
    if (/^(true|false)$/.test(value)) return value === 'true';
    throw new InputError(`${name} must be true or false, but it is "${value}".`);
  };
  const noGoal = isOn('noGoal');
  if (noGoal && kind) assertMayLackGoal(kind);
  return {
    ...checkedChoices({ direction: text.direction?.toString(), header: text.header?.toString() }),
    start: text.start?.toString(),
    goal: text.goal?.toString().split('+'),
    noGoal,
    wall: text.wall?.toString(),
    diagonal: isOn('diagonal'),
    cost: text.cost?.toString(),
    needsEnds: true,
  };
}

/** A player can neither show nor share any other board with no goal. */
export function assertMayLackGoal(kind: WorldKind): void {
  if (!WORLDS[kind].allowsNoGoal) throw new InputError(msg('fenceOption.needsGoal', { kind }));
}
