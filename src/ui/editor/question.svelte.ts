import { capitalised } from '../../core/words.ts';
import type { Choice, Reading } from '../../importers/importer.ts';
import { describeChoice, describeReading } from '../../importers/question.ts';
import type { World } from '../../worlds/world.ts';

/** More readings than this are chosen in two steps. */
const MOST_AT_ONCE = 4;
const FIRST_STEP = ['as', 'direction', 'wall'];

export interface Answer {
  readonly choice: Choice;
  readonly board: World;
  readonly caption: string;
  /** It stands for several readings, which the second step tells apart. */
  readonly isPartial?: boolean;
}

/** The readings of a file, and what the user has chosen so far. */
export class Question {
  readonly readings: readonly Reading[];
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
    if (readings.length <= MOST_AT_ONCE || groups.length === 1) return [readings.map(answerOf)];
    const first = groups.map(([reading, ...others]) =>
      others.length === 0
        ? answerOf(reading)
        : { ...answerOf({ ...reading, choice: firstStepOf(reading.choice) }), isPartial: true },
    );
    const chosen = first.findIndex(({ choice, isPartial }) => isPartial && this.isChosen(choice));
    return chosen < 0 ? [first] : [first, groups[chosen].map(secondAnswerOf)];
  });

  constructor(readings: readonly Reading[]) {
    this.readings = readings;
  }

  get direction(): Choice['direction'] {
    return this.#given?.direction;
  }

  /** Earlier answers that this does not replace are kept. */
  answer(choice: Choice): void {
    this.#given = { ...this.#given, ...choice };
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

function answerOf(reading: Reading): Answer {
  const { board, choice = {} } = reading;
  return { board, choice, caption: capitalised(describeReading(reading)) };
}

/** Its caption leaves out what the first step has said. */
function secondAnswerOf({ board, choice = {} }: Reading): Answer {
  const { cost, header } = choice;
  return { board, choice, caption: capitalised(describeChoice({ cost, header })) };
}
