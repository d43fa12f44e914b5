import type { Choice, Reading } from '../../importers/importer.ts';
import { questionsAmong } from '../../importers/question.ts';
import { msg } from '../../locales/editor.ts';
import type { Message } from '../../locales/message.ts';
import type { World } from '../../worlds/world.ts';
import { editorOf } from './definitions.ts';

/** More readings than this are chosen in two steps. */
const MOST_AT_ONCE = 4;
const FIRST_STEP = ['as', 'direction', 'wall'];

export interface Answer {
  readonly choice: Choice;
  readonly board: World;
  /** What tells it from the other answers, in phrases that are each kept on one line. */
  readonly title: readonly Message[];
  readonly detail: Message;
  /** It stands for several readings, which the second step tells apart. */
  readonly isPartial?: boolean;
}

/** The readings of a file, and what the user has chosen so far. */
export class Question {
  readonly readings: readonly Reading[];
  readonly #onanswer: (() => void) | undefined;
  #given: Choice | undefined = $state.raw();

  /** Undefined until the user has chosen one. */
  readonly reading = $derived.by(() => this.readings.find(({ choice }) => this.isChosen(choice)));

  /** The answers of each step that has been reached. */
  readonly steps: Answer[][] = $derived.by(() => {
    const { readings } = this;
    const keys = readings.map(({ choice }) => JSON.stringify(firstStepOf(choice)));
    const groups = keys
      .filter((key, i) => keys.indexOf(key) === i)
      .map((key) => readings.filter((_, i) => keys[i] === key));
    if (readings.length <= MOST_AT_ONCE || groups.length === 1)
      return [readings.map((each) => answerOf([each]))];
    const first = groups.map((group) =>
      answerOf(group, group.length > 1 ? firstStepOf(group[0].choice) : undefined),
    );
    const chosen = first.findIndex(({ choice, isPartial }) => isPartial && this.isChosen(choice));
    return chosen < 0 ? [first] : [first, groups[chosen].map(secondAnswerOf)];
  });

  /** What each step asks. */
  readonly headings = $derived(this.steps.map((answers) => questionsAmong(answers)));

  constructor(readings: readonly Reading[], onanswer?: () => void) {
    this.readings = readings;
    this.#onanswer = onanswer;
  }

  get direction(): Choice['direction'] {
    return this.#given?.direction;
  }

  /** Earlier answers that this does not replace are kept. */
  answer(choice: Choice): void {
    this.#given = { ...this.#given, ...choice };
    this.#onanswer?.();
  }

  isChosen(choice: Choice = {}): boolean {
    const given = this.#given;
    return (
      given !== undefined &&
      Object.entries(choice).every(([name, value]) => given[name as keyof Choice] === value)
    );
  }
}

function firstStepOf(choice: Choice = {}): Choice {
  return Object.fromEntries(Object.entries(choice).filter(([name]) => FIRST_STEP.includes(name)));
}

function answerOf(readings: readonly Reading[], choice = readings[0].choice ?? {}): Answer {
  const boards = readings.map(({ board }) => board);
  const [board] = boards;
  const title = titleOf(board, choice);
  const detail = editorOf(board.kind)?.describeSize(boards) ?? msg('readingChoices.unsupported');
  return { board, choice, title, detail, isPartial: boards.length > 1 };
}

/** Its title leaves out what the first step has said. */
function secondAnswerOf(reading: Reading): Answer {
  const { cost, header } = reading.choice ?? {};
  return { ...answerOf([reading]), title: titleOf(reading.board, { cost, header }) };
}

function titleOf({ kind }: World, { as, direction, wall, cost, header }: Choice): Message[] {
  const row = header === undefined ? undefined : header + 1;
  const flags = { isColumn: /^\d+$/.test(cost ?? ''), isOneWay: direction === 'one-way' };
  const values = { ...flags, as, wall, direction, cost, row };
  const names = (['as', 'wall', 'direction', 'cost', 'row'] as const).filter((id) => values[id]);
  if (names.length === 0) return [msg('readingTitle.as', { as: kind })];
  return names.map((id, i) => msg(`readingTitle.${id}`, { ...values, isFirst: i === 0 }));
}
