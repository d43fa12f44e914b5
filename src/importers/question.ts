// The refusal of a file that can be read in several ways, which says how to choose one.
import { InputError } from '../core/input-error.ts';
import { capitalised, counted } from '../core/words.ts';
import type { Choice, Reading } from './importer.ts';

/** Writes a choice as its user would type it. */
export type ChoiceSyntax = (choice: Choice) => string;

const asOptions: ChoiceSyntax = (choice) =>
  `{ ${Object.entries(choice)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ')} }`;

const QUESTIONS: [keyof Choice, string][] = [
  ['as', 'which kind of board is this?'],
  ['wall', 'is 0 or 1 the wall?'],
  ['direction', 'which way do the edges run?'],
  ['cost', 'which column is the cost?'],
  ['header', 'where do the edges begin?'],
];

/** Asks about each setting in which the choices differ. It begins in lower case, as a message does. */
export function questionsAmong(answers: readonly Pick<Reading, 'choice'>[]): string {
  return QUESTIONS.filter(
    ([name]) => new Set(answers.flatMap(({ choice }) => choice?.[name] ?? [])).size > 1,
  )
    .map(([, question], i) => (i === 0 ? question : capitalised(question)))
    .join(' ');
}

export class ReadingQuestion extends InputError {
  readonly readings: readonly Reading[];

  constructor(readings: readonly Reading[], syntax: ChoiceSyntax = asOptions) {
    const rows = readings.map((each) => `\n  ${syntax(each.choice!)}: ${describeReading(each)}.`);
    const opening =
      readings.length > 1
        ? `${questionsAmong(readings)} Choose one:`
        : 'it is not clear what this holds. If this reading is right, choose it:';
    super(opening + rows.join(''));
    this.readings = readings;
  }
}

/** Runs `read`. Any question that it asks names its answers in this syntax. */
export function askingWith<T>(syntax: ChoiceSyntax, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof ReadingQuestion ? new ReadingQuestion(error.readings, syntax) : error;
  }
}

function describeReading({ board, choice = {} }: Reading): string {
  const what =
    board.kind === 'graph'
      ? `a graph of ${counted(board.size, 'node')}`
      : board.kind === 'maze'
        ? `a maze of ${board.width} by ${board.height} cells`
        : 'a sliding puzzle';
  return [what, describeChoice(choice)].filter(Boolean).join('; ');
}

function describeChoice({ direction, wall, cost, header }: Choice): string {
  return [
    direction && `each edge runs ${direction.replace('-', ' ')}`,
    wall && `${wall} is a wall`,
    cost && `the cost is ${/^\d+$/.test(cost) ? `column ${cost}` : `"${cost}"`}`,
    header !== undefined && `the edges begin in row ${header + 1}`,
  ]
    .filter(Boolean)
    .join('; ');
}
