// Says what is wrong with a trial, and names the mistake that its trace shows.
import { msg } from '../../locales/checks.ts';
import type { ProgramLanguage } from '../../programs/job.ts';
import type { Hints } from '../../programs/recognise/recognition.ts';
import { faultInAnswer, type Fault } from './answer.ts';
import { givenBy } from './board.ts';
import { hasCosts, type Search } from './definition.ts';
import { pastBorder, readsSwapped, returnsSwapped } from './maze-mistakes.ts';
import { OrderReader, type OutOfTurn } from './orders.ts';
import { behindNone, leftOver, splitName, type Finding } from './result-mistakes.ts';
import { describeTurn, ruleBehind, wrongTurnIn } from './rules.ts';
import {
  behindCost,
  behindEndless,
  detourIn,
  parentOverwritten,
  restartIn,
  searchReads,
} from './search-mistakes.ts';
import { takesOf } from './touches.ts';
import type { Trial } from './trial.ts';

/** A shorter run of nodes may be chance, and no part of the search. */
const FEWEST_TOUCHES = 6;

export class Judge {
  readonly reader = new OrderReader();
  readonly #search: Search;
  readonly #isPython: boolean;
  /** A small board fits many wrong rules, so the program's rule is read from this large tree. */
  readonly #onTree: Trial;

  constructor(search: Search, language: ProgramLanguage, onTree: Trial) {
    this.#search = search;
    this.#isPython = language === 'python';
    this.#onTree = onTree;
    this.reader.learnFrom(onTree);
  }

  inAnswer(trial: Trial): Fault | undefined {
    const fault = faultInAnswer(trial, this.#search);
    if (!fault || trial.execution.frames.length === 0) return fault;
    const { mistake, time } = this.#cause(trial, fault) ?? {};
    const named = { ...fault, mistake, time };
    if (fault.kind !== 'notBest' || time !== undefined) return named;

    // The program is known to be wrong, so the likeliest reading is enough to show where.
    const orders = this.reader.ordersOf(trial).slice(0, 1);
    const turn = wrongTurnIn(orders, this.#search, trial.model, true);
    if (turn && mistake) return this.#atTurn(trial, turn, named);
    const detour = detourIn(fault.path!, trial.model);
    const visit = searchReads(trial, this.reader).find(({ node }) => node === detour);
    const take = takesOf(trial).find(({ nodes }) => nodes.at(-1) === detour);
    return { ...named, time: mistake && (take ?? visit)?.time };
  }

  /** With `isKnown`, the program has failed on another board, so the likeliest reading is enough. */
  inOrder(trial: Trial, isKnown = false): Fault | undefined {
    const orders = this.reader.ordersOf(trial).slice(0, isKnown ? 1 : undefined);
    if (!isKnown && orders.every(({ touches }) => touches.length < FEWEST_TOUCHES))
      return undefined;
    const turn = wrongTurnIn(orders, this.#search, trial.model);
    const sentences = [msg('check.wrongOrder', { search: this.#search })];
    if (turn) return this.#atTurn(trial, turn, { kind: 'order', sentences, ...this.#rule });

    const isTree = this.#search === 'bfs' && trial.model.cycleCount === 0;
    const restart = isTree ? restartIn(trial, this.reader) : undefined;
    if (!restart) return undefined;
    return { kind: 'order', sentences: [...sentences, msg('check.restarts')], time: restart.time };
  }

  /** The board is the first parameter, unless the search works on something made from it. */
  hintsFor(trial: Trial): Hints {
    const { frames, reads } = trial.execution;
    const [name, board] = frames[0]?.parameters[0] ?? [];
    const isRead = this.reader.inSearch(trial, reads).some(({ from }) => from === board);
    return { board: isRead ? name : undefined, given: givenBy(trial.model.board) };
  }

  /** The step to show is the one that took the node from the frontier, if one did. */
  #atTurn(trial: Trial, turn: OutOfTurn, fault: Fault): Fault {
    const take = takesOf(trial).findLast(({ time }) => time <= turn.time);
    return {
      ...fault,
      sentences: [...fault.sentences, describeTurn(turn, this.#search, trial.model)],
      time: take?.nodes.includes(turn.node) ? take.time : turn.time,
    };
  }

  get #rule(): Finding | undefined {
    const orders = this.reader.ordersOf(this.#onTree);
    const mistake = ruleBehind(orders, this.#search, this.#onTree.model);
    return mistake && { mistake };
  }

  #cause(trial: Trial, fault: Fault): Finding | undefined {
    const general =
      leftOver(trial, this.#isPython) ?? splitName(trial, fault) ?? this.#inCoordinates(trial);
    if (general) return general;
    if (fault.mistake) return { mistake: fault.mistake };
    if (fault.kind === 'none') return behindNone(trial);
    if (this.#search === 'wall-follower') return undefined;

    const { ending } = trial.execution;
    if (ending.kind === 'limit')
      return behindEndless(trial, this.reader) ?? parentOverwritten(trial, fault);
    if (fault.kind !== 'notBest') return undefined;
    const cause = this.#rule ?? parentOverwritten(trial, fault);
    if (cause || !hasCosts(this.#search) || this.inOrder(this.#onTree)) return cause;
    return behindCost(trial, this.reader, fault);
  }

  #inCoordinates(trial: Trial): Finding | undefined {
    if (trial.model.kind !== 'maze') return undefined;
    if (readsSwapped(this.#onTree, this.reader) || returnsSwapped(trial))
      return { mistake: 'row-column-swapped' };
    return pastBorder(trial, this.#onTree, this.#isPython);
  }
}
