import { partsOf } from '../../locales/format.ts';
import { explainStep } from '../../solvers/explain.ts';
import type { Node } from '../../core/problem.ts';
import { counted } from '../../core/words.ts';
import { checksum } from '../../storage/link-hash.ts';
import type { SavedRound, SavedTurn } from '../../storage/round.ts';
import type { Place } from '../../storage/scenario.ts';
import { feedbackOn } from '../../assessment/feedback.ts';
import { MISTAKES } from '../../assessment/mistakes.ts';
import { offersChoice, questionAfter, type Question } from '../../assessment/question.ts';
import { isAnswered, scoreOf, type Attempt } from '../../assessment/score.ts';
import { say, the, type Sentence } from '../../assessment/sentence.ts';
import type { Lane } from '../../timeline/lane.ts';

/** What a round needs of the player that it is asked in. */
interface QuizPlayer {
  readonly lanes: readonly Lane[];
  ask(quiz: Quiz): void;
  pauseQuiz(quiz: Quiz): void;
  endQuiz(reason: string): void;
  pointAt(node: Node | undefined): void;
  jumpTo(place: Place): void;
}

/** One lane's question, and how it is going. */
export interface Turn extends Attempt {
  readonly question: Question;
  readonly ruledOut: readonly Node[];
  readonly isSettled: boolean;
  readonly mood: 'asking' | 'right' | 'wrong' | 'tie' | 'score';
  readonly sentence: Sentence;
}

const ASKS = {
  wavefront: 'Which cell is taken next?',
  stack: 'Which cell is pushed next?',
  walker: 'Where does the walker step next?',
};

/** A round of "which goes next?". It holds the player at the visit that it is asking about. */
export class Quiz {
  /** How many of its stops are behind it. */
  place = $state(0);
  #turns: readonly (Turn | undefined)[] = $state.raw([]);
  /** Each lane's settled turns. */
  readonly #past: Turn[][];
  readonly #playback: QuizPlayer;
  #beats: readonly number[] = $state.raw([]);
  /** The checksum of the options that its open question is about. */
  #options = '';

  /** It asks at the choices from this beat on, or from the first if none is left. */
  constructor(playback: QuizPlayer, from: number, most: number) {
    this.#beats = beatsFrom(playback.lanes, from, most);
    this.#playback = playback;
    this.#past = playback.lanes.map(() => []);
    this.#pose([]);
  }

  /** Goes on with a saved round, unless it does not fit the player's runs. */
  static restore(playback: QuizPlayer, { options, visits, place, solvers }: SavedRound): void {
    const { lanes } = playback;
    const isSameSearch = options === optionsOf(lanes);
    const left = visits.slice(Math.min(place, visits.length - 1));
    const fits = isSameSearch
      ? left.every((beat) => lanes.some((lane) => questionIn(lane, beat)))
      : place < visits.length;
    if (!fits || solvers.length !== lanes.length) return;

    const quiz = new Quiz(playback, 0, 1);
    quiz.#beats = visits;
    quiz.place = place;
    solvers.forEach(({ past }, i) => {
      quiz.#past[i] = past.flatMap((saved, n) => turnFrom(saved, lanes[i], visits[n]) ?? []);
    });
    const open = solvers.map(({ open }, i) => open && turnFrom(open, lanes[i], quiz.beat));
    if (!isSameSearch) {
      quiz.#turns = open;
      playback.pauseQuiz(quiz);
      return quiz.resume();
    }
    if (quiz.isOver) quiz.#turns = quiz.#past.map(closing);
    else {
      quiz.#pose([]);
      quiz.#turns = quiz.#turns.map((posed, i) => {
        const turn = posed && { ...(open[i] ?? posed), sentence: posed.sentence };
        return turn?.isSettled ? settled(lanes[i], turn, false) : turn;
      });
    }
    playback.ask(quiz);
  }

  /** There is nothing to save until the reader has tried a question. */
  get saved(): SavedRound | undefined {
    if (this.#attempts.length === 0) return undefined;
    const solvers = this.#past.map((past, i) => {
      const open = this.isOver ? undefined : this.#turns[i];
      return { past: past.map(savedTurn), open: open && savedTurn(open) };
    });
    return { options: this.#options, visits: this.#beats, place: this.place, solvers };
  }

  /** The beat of its first question. */
  get from(): number {
    return this.#beats[0];
  }

  /** How many times it stops to ask. Each stop has a question for every lane that is still going. */
  get length(): number {
    return this.#beats.length;
  }

  get isOver(): boolean {
    return this.place === this.length;
  }

  /** The reader has done more than have the answers shown. */
  get hasAnswers(): boolean {
    return this.#attempts.some(isAnswered);
  }

  /** Those on the open question count too, once the reader has tried it. */
  get #attempts(): Turn[] {
    const open = this.isOver ? [] : this.#turns.flatMap((turn) => turn ?? []);
    return [
      ...this.#past.flat(),
      ...open.filter((turn) => turn.isSettled || turn.misses.length > 0),
    ];
  }

  get isDone(): boolean {
    return this.isOver && this.hasAnswers;
  }

  /** The furthest beat that may be shown. */
  get beat(): number {
    return this.isOver ? this.#beats.at(-1)! + 1 : this.#beats[this.place];
  }

  turnOf(lane: Lane): Turn | undefined {
    return this.#turns[this.#playback.lanes.indexOf(lane)];
  }

  answer(lane: Lane, guess: Node): void {
    const turn = this.turnOf(lane);
    if (!turn || turn.isSettled) return;
    if (guess === turn.question.answer) return this.#update(turn, settled(lane, turn, false));

    const { kind, sentence } = feedbackOn(turn.question, guess);
    const counts = kind !== 'aside' && !turn.ruledOut.includes(guess);
    this.#update(turn, {
      ...turn,
      misses: counts ? [...turn.misses, kind] : turn.misses,
      ruledOut: counts ? [...turn.ruledOut, guess] : turn.ruledOut,
      mood: kind === 'tie' || kind === 'aside' ? 'tie' : 'wrong',
      sentence: say`${sentence} Try again.`,
    });
  }

  reveal(): void {
    const { lanes } = this.#playback;
    this.#turns = this.#turns.map((turn, i) =>
      turn && !turn.isSettled ? settled(lanes[i], turn, true) : turn,
    );
    this.#moveOn();
  }

  /** Keeps the score, and asks the questions that are left about the player's new runs. */
  resume(): void {
    const playback = this.#playback;
    const left = beatsFrom(playback.lanes, this.beat, this.length - this.place);
    if (left.length === 0) return playback.endQuiz('the new options leave nothing to predict');
    this.#beats = [...this.#beats.slice(0, this.place), ...left];
    const misses = this.#turns.map((turn) => turn?.misses ?? []);
    this.#pose([], 'The options have changed, so this is a new search. ');
    this.#turns = this.#turns.map((turn, i) => turn && { ...turn, misses: misses[i] });
    playback.ask(this);
  }

  endedBecause(reason: string): string {
    const score = this.hasAnswers ? ` ${scoreOf(this.#attempts)}` : '';
    return `The Predict round ended because ${reason}.${score}`;
  }

  #update(old: Turn, turn: Turn): void {
    this.#turns = this.#turns.map((each) => (each === old ? turn : each));
    if (this.#turns.every((each) => each?.isSettled ?? true)) this.#moveOn();
  }

  #moveOn(): void {
    const before = this.#turns;
    before.forEach((turn, i) => turn && this.#past[i].push(turn));
    this.place++;
    if (this.isOver) this.#turns = this.#past.map(closing);
    else this.#pose(before);
    // The chip under the pointer may now stand for another node.
    this.#playback.pointAt(undefined);
    this.#playback.jumpTo({ beat: this.beat, offset: 0 });
  }

  /** Each new question follows the verdict on the last. */
  #pose(before: readonly (Turn | undefined)[], preface = ''): void {
    const passed = this.place === 0 ? 0 : this.beat - this.#beats[this.place - 1] - 1;
    const meanwhile = passed > 0 ? `Then came ${counted(passed, 'visit')} with no choice. ` : '';
    this.#options = optionsOf(this.#playback.lanes);
    this.#turns = this.#playback.lanes.map((lane, i) => {
      const question = questionIn(lane, this.beat);
      if (!question) return undefined;
      const { sentence = [], mood = 'asking' } = before[i] ?? {};
      const asks = before[i]
        ? say`${sentence} ${meanwhile}${ASKS[lane.run.kind]}`
        : say`${preface}${ASKS[lane.run.kind]} Choose it ${lane.board.kind === 'puzzle' ? 'above' : 'on the board'}.`;
      return {
        question,
        mood,
        sentence: asks,
        misses: [],
        ruledOut: [],
        wasShown: false,
        isSettled: false,
      };
    });
  }
}

function questionIn({ run, options, solver }: Lane, beat: number): Question | undefined {
  return questionAfter({ run, rules: options, solver }, beat);
}

function optionsOf(lanes: readonly Lane[]): string {
  return checksum(JSON.stringify(lanes.map((lane) => lane.options)));
}

function savedTurn({ misses, ruledOut, wasShown, isSettled }: Turn): SavedTurn {
  return { misses, ruledOut, wasShown, isSettled };
}

/** The run may be shorter than the one that was asked about, if that had other options. */
function turnFrom(saved: SavedTurn, lane: Lane, beat: number): Turn | undefined {
  const question = questionIn(lane, Math.min(beat, lane.visitCount - 1));
  const misses = saved.misses.filter((kind) => kind === 'tie' || Object.hasOwn(MISTAKES, kind));
  return (
    question && {
      ...saved,
      misses: misses as Attempt['misses'],
      ruledOut: saved.ruledOut.filter((node) => node < lane.run.extent),
      question,
      mood: 'asking',
      sentence: [],
    }
  );
}

function beatsFrom(lanes: readonly Lane[], from: number, most: number): number[] {
  const found = beatsToAsk(lanes, from, most);
  return found.length > 0 ? found : beatsToAsk(lanes, 0, most);
}

/** A run with no choice in it is asked about anyway. */
function beatsToAsk(lanes: readonly Lane[], from: number, most: number): number[] {
  const [first, last] = [Math.max(from, 1), Math.max(...lanes.map((lane) => lane.visitCount)) - 1];
  const beats: number[] = [];
  for (let beat = first; beat <= last && beats.length < most; beat++) {
    const questions = lanes.flatMap((lane) => questionIn(lane, beat) ?? []);
    if (questions.some(offersChoice)) beats.push(beat);
  }
  if (beats.length > 0 || from > 0) return beats;
  return Array.from({ length: Math.min(most, last) }, (_, i) => i + 1);
}

function verdictOn({ wasShown, question }: Turn): Sentence {
  return wasShown ? say`It was ${the(question.answer)}.` : say`Right.`;
}

/** The verdict comes with the solver's own reason for the visit. */
function settled(lane: Lane, turn: Turn, wasShown: boolean): Turn {
  const moment = lane.moment(turn.question.answerStep);
  const reason = partsOf(explainStep(lane.solver, moment)) as Sentence;
  const renaming =
    lane.board.kind === 'puzzle' && !wasShown
      ? say` The search calls it ${the(turn.question.answer)}.`
      : [];
  const sentence = say`${verdictOn({ ...turn, wasShown })}${renaming} ${reason}`;
  const mood = wasShown ? 'asking' : 'right';
  return { ...turn, wasShown, isSettled: true, ruledOut: [], mood, sentence };
}

function closing(turns: Turn[]): Turn | undefined {
  const last = turns.at(-1);
  return last && { ...last, mood: 'score', sentence: say`${verdictOn(last)} ${scoreOf(turns)}` };
}
