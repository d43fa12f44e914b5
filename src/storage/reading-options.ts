// The options of a fence or a player that say how to read its board.
import type { ChoiceSyntax } from '../importers/importer.ts';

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
