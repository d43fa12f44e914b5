import { ENGLISH } from '../../src/locales/format.ts';
import { pseudocodeOf } from '../../src/solvers/explain.ts';

export const english = (text, nameOf?) => ENGLISH.textOf(text, nameOf);

/** The lines of the pseudocode in English, by name. */
export const codeOf = (config, board) =>
  Object.fromEntries([...pseudocodeOf(config, board)].map(([name, line]) => [name, english(line)]));

export const inEnglish = (texts) => texts.map((text) => english(text));
