// Says what is wrong with a trial, and names the mistake that its trace shows.
import { msg } from '../../locales/checks.ts';
import type { Program } from '../../programs/job.ts';
import type { Hints } from '../../programs/recognise/recognition.ts';
import { faultInAnswer, type Fault } from './answer.ts';
import { readBackwards } from './backwards.ts';
import { worldOf } from './board.ts';
import { hasCosts, type Search } from './definition.ts';
import { pastBorder, readsSwapped, returnsSwapped } from './maze-mistakes.ts';
import { OrderReader, type Order, type OutOfTurn } from './orders.ts';
import { firstPassIn, isSearch } from './passes.ts';
import { behindNone, leftOver, splitName, type Finding } from './result-mistakes.ts';
import { describeTurn, hasOrder, ruleBehind, wrongTurnIn } from './rules.ts';
import {
  behindCost,
  behindEndless,
  detourIn,
  parentOverwritten,
  restartIn,
  searchReads,
} from './search-mistakes.ts';
import { brokenHeap, byIdentity, returnsEarly, takesOutOfOrder } from './one-line-mistakes.ts';
import { takesOf } from './touches.ts';
import { hitLineLimit, type Trial } from './trial.ts';

/** A shorter run of nodes may be chance, and no part of the search. */
const FEWEST_TOUCHES = 6;

export class Judge {
  readonly reader = new OrderReader();
  readonly search: Search;
  readonly #program: Program;
  /** A small board fits many wrong rules, so the program's rule is read from this large tree. */
  readonly #onTree: Trial;

  constructor(search: Search, program: Program, onTree: Trial) {
    this.search = search;
    this.#program = program;
    this.#onTree = onTree;
    this.reader.learnFrom(onTree);
  }

  get #isPython(): boolean {
    return this.#program.language === 'python';
  }

  /**
   * Leaves out a search that only tests for a path, so that the one which gives the answer is judged.
   * It needs a seeded board, where a look over the whole board cannot be taken for a search.
   */
  learnPasses(trial: Trial): void {
    this.reader.learnFrom(trial);
    const first = firstPassIn(trial, this.reader);
    if (first && (first.isTest || this.reader.hasSkipped || this.inOrder(this.#onTree)))
      this.reader.skip(first.sites);
  }

  searchesForwards(trial: Trial): boolean {
    return this.reader.ordersOf(trial).some(({ touches }) => isSearch(touches, trial));
  }

  /** Whether the trial shows enough of an order for a wrong one to fail. */
  seesOrder(trial: Trial): boolean {
    const isLong = ({ touches }: Order): boolean =>
      touches.length >= FEWEST_TOUCHES && isSearch(touches, trial);
    return hasOrder(this.search, trial.model) && this.reader.ordersOf(trial).some(isLong);
  }

  /** Judges the order of a search from the goal, given its trial on the reversed tree and its others. */
  backwards(
    onTree: Trial,
    others: readonly Trial[],
  ): { inOrder: Judge['inOrder']; seesOrder: boolean } {
    const judge = new Judge(this.search, this.#program, readBackwards(onTree));
    for (const trial of others) judge.reader.learnFrom(readBackwards(trial));
    const inOrder: Judge['inOrder'] = (trial, isKnown) => {
      const fault = judge.inOrder(readBackwards(trial), isKnown);
      return (
        fault && { ...fault, sentences: fault.sentences.toSpliced(1, 0, msg('check.backwards')) }
      );
    };
    return { inOrder, seesOrder: judge.seesOrder(readBackwards(onTree)) };
  }

  inAnswer(trial: Trial): Fault | undefined {
    const fault = faultInAnswer(trial, this.search);
    if (!fault || trial.execution.frames.length === 0) return fault;
    const { mistake, time } = this.#cause(trial, fault) ?? {};
    // Where the trace shows why it is endless, neither the count of lines nor the last line matters.
    const isEndless = mistake && hitLineLimit(trial.execution.ending);
    const sentences = isEndless ? [msg('check.endless')] : fault.sentences;
    const named = { ...fault, sentences, mistake, time };
    if (fault.kind !== 'notBest' || time !== undefined) return named;

    // The program is known to be wrong, so the likeliest reading is enough to show where.
    const orders = this.reader.ordersOf(trial).slice(0, 1);
    const turn = wrongTurnIn(orders, this.search, trial.model, true);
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
    const turn = wrongTurnIn(orders, this.search, trial.model);
    const sentences = [msg('check.wrongOrder', { search: this.search })];
    if (turn) {
      const cause = brokenHeap(trial, this.#program) ?? this.#rule;
      return this.#atTurn(trial, turn, { kind: 'order', sentences, ...cause });
    }

    const isTree = this.search === 'bfs' && trial.model.cycleCount === 0;
    const restart = isTree ? restartIn(trial, this.reader) : undefined;
    if (!restart) return undefined;
    return { kind: 'order', sentences: [...sentences, msg('check.restarts')], time: restart.time };
  }

  /** The board is the first parameter, unless the search works on something made from it. */
  hintsFor(trial: Trial): Hints {
    const { frames, reads } = trial.execution;
    const [name, board] = frames[0]?.parameters[0] ?? [];
    const isRead = this.reader.inSearch(trial, reads).some(({ from }) => from === board);
    return { board: isRead ? name : undefined, given: worldOf(trial.model) };
  }

  /** The step to show is the one that took the node from the frontier, if one did. */
  #atTurn(trial: Trial, turn: OutOfTurn, fault: Fault): Fault {
    const take = takesOf(trial).findLast(({ time }) => time <= turn.time);
    return {
      ...fault,
      sentences: [...fault.sentences, describeTurn(turn, this.search, trial.model)],
      time: take?.nodes.includes(turn.node) ? take.time : turn.time,
    };
  }

  get #rule(): Finding | undefined {
    const orders = this.reader.ordersOf(this.#onTree);
    const mistake = ruleBehind(orders, this.search, this.#onTree.model);
    return mistake && { mistake };
  }

  #cause(trial: Trial, fault: Fault): Finding | undefined {
    const hasNoPath = ['ending', 'notAPath', 'none'].includes(fault.kind);
    const general =
      leftOver(trial, this.#isPython, Object.keys(trial.model.board).length) ??
      (hasNoPath ? splitName(trial) : undefined) ??
      this.#inCoordinates(trial);
    if (general) return general;
    if (fault.mistake) return { mistake: fault.mistake };
    if (fault.kind === 'none')
      return (
        byIdentity(trial, this.#program) ??
        behindNone(trial) ??
        returnsEarly(trial) ??
        brokenHeap(trial, this.#program)
      );
    if (this.search === 'wall-follower') return undefined;

    const { ending } = trial.execution;
    if (ending.kind === 'limit')
      return behindEndless(trial, this.reader) ?? parentOverwritten(trial, fault);
    if (fault.kind !== 'notBest') return undefined;
    const cause = brokenHeap(trial, this.#program) ?? this.#rule ?? parentOverwritten(trial, fault);
    if (cause || !hasCosts(this.search) || this.inOrder(this.#onTree)) return cause;
    // Nothing shows that its order of work is right.
    if (this.reader.hasSkipped || takesOutOfOrder(trial).length > 0) return undefined;
    return behindCost(trial, this.reader, fault);
  }

  #inCoordinates(trial: Trial): Finding | undefined {
    if (trial.model.kind !== 'maze') return undefined;
    if (readsSwapped(this.#onTree, this.reader) || returnsSwapped(trial))
      return { mistake: 'row-column-swapped' };
    return pastBorder(trial, this.#onTree, this.#isPython);
  }
}
