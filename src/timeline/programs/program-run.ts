// A program's trace as a run: a step for each line, and more where a line moves several nodes.
import { Integers } from '../../core/containers/integers.ts';
import { Run } from '../../core/run.ts';
import { msg } from '../../locales/program-player.ts';
import type { Execution, LineStep } from '../../programs/execution.ts';
import { countBy, type Time } from '../../programs/heap-object.ts';
import type { RecognisedSearch, SearchChange } from '../../programs/recognise/recognition.ts';
import { layersOf, PLAIN_PRIORITY } from '../../solvers/common/layers.ts';
import type { LayerDefinition } from '../../solvers/solver.ts';
import { Graph } from '../../worlds/graph/graph.ts';
import type { World } from '../../worlds/world.ts';
import { isMove, SearchWriter } from './search-writer.ts';
import { endsOfWork } from './visit-work.ts';

/** A player needs a board. This one is never drawn. */
const NO_BOARD = new Graph({ vertices: [{ name: '' }], links: [], start: 0, goals: [] });
const NO_CHANGES: readonly SearchChange[] = [];

/** The program just after one step of its run. */
export interface ProgramMoment {
  /** Its place in `execution.steps`. That is -1 before the first line, and one past the last at the end. */
  readonly index: number;
  /** The line that has just run. At the end, it is the last that began. */
  readonly line: LineStep | undefined;
  readonly time: Time;
  /** The line moves more nodes in the next step. */
  readonly isPartial: boolean;
  readonly isEnd: boolean;
}

/** For a long trace, which is recorded in parts. */
interface Recording {
  /** As `endsOfWork` gives them. */
  readonly workEnds?: ReadonlySet<number>;
  /** How many to record at first. By default, all. */
  readonly lines?: number;
}

export class ProgramRun {
  readonly execution: Execution;
  readonly search: RecognisedSearch | undefined;
  readonly board: World;
  readonly run: Run;
  /** For each step, its place in `execution.steps`, and how many changes have been made by then. */
  readonly #lines = new Integers();
  readonly #changeCounts = new Integers();
  readonly #changes: readonly SearchChange[];
  readonly #lastLine: number;
  readonly #endTime: Time;
  readonly #recording: Iterator<void>;

  constructor(
    execution: Execution,
    search: RecognisedSearch | undefined,
    { workEnds, lines = Infinity }: Recording = {},
  ) {
    this.execution = execution;
    this.search = search;
    this.board = search?.board ?? NO_BOARD;
    this.#changes = search?.changes ?? NO_CHANGES;
    this.#lastLine = lastLineOf(execution);
    const failing = this.hasFailed ? execution.steps[this.#lastLine] : undefined;
    this.#endTime = Math.min(
      execution.endOf(this.#lastLine),
      (failing?.frame.returned ?? Infinity) - 1,
    );
    const layers = layersFor(this.#changes);
    this.run = new Run(this.board, { checksNodes: false, layers: (run) => layersOf(layers, run) });
    this.#recording = this.#recordLines(workEnds ?? endsOfWork(execution, this.#changes));
    this.record(lines);
  }

  /** Records so many more lines, and says whether the run is whole. */
  record(lines: number): boolean {
    for (let count = 0; count < lines; count++) if (this.#recording.next().done) return true;
    return false;
  }

  get hasFailed(): boolean {
    return this.execution.ending.kind !== 'finished';
  }

  get lastStep(): number {
    return this.run.now - 1;
  }

  momentAt(step: number): ProgramMoment {
    const index = step < 0 ? -1 : this.#lines.get(step);
    const isEnd = step === this.lastStep;
    const isPartial = !isEnd && this.#lines.get(step + 1) === index;
    const changed = isPartial ? this.changesBetween(step - 1, step).at(-1)!.time : Infinity;
    const time = Math.min(changed, this.#endOf(index));
    const line = this.execution.steps[Math.min(index, this.#lastLine)];
    return { index, line, time, isPartial, isEnd };
  }

  /** Those made after one step, up to and including another. */
  changesBetween(after: number, upTo: number): readonly SearchChange[] {
    return this.#changes.slice(this.#changeCounts.get(after), this.#changeCounts.get(upTo));
  }

  /** The step by which one of `execution.steps` has made all its changes. */
  stepOfLine(index: number): number {
    const step = this.#lines.countUpTo(index) - 1;
    return step >= 0 && this.#lines.get(step) === index ? step : Math.min(step + 1, this.lastStep);
  }

  /** The step that shows what happened at a time. */
  stepAtTime(time: Time): number {
    if (time >= this.#endTime) return this.lastStep;
    return this.stepOfLine(Math.max(0, this.execution.stepAt(time)));
  }

  #endOf(index: number): Time {
    return index < this.#lastLine ? this.execution.endOf(index) : this.#endTime;
  }

  *#recordLines(workEnds: ReadonlySet<number>): Iterator<void> {
    const { run, search } = this;
    const changes = this.#changes;
    const writer = search && new SearchWriter(run, search);
    let made = 0;
    const step = (line: number, upTo: number): void => {
      const own = upTo > made ? changes.slice(made, upTo) : NO_CHANGES;
      if (writer) writer.step(own, workEnds.has(line));
      else run.step('no-search', 0);
      this.#lines.push(line);
      this.#changeCounts.push((made = upTo));
    };

    for (let line = 0; line <= this.#lastLine; line++) {
      // What holds as a call begins is shown with the line that made the call.
      const next = line < this.#lastLine ? this.execution.steps[line + 1] : undefined;
      const time = next && next.frame.began === next.time ? next.time : this.#endOf(line);
      const end = changes[made]?.time <= time ? countBy(changes, time) : made;
      // The end of the run stands for a line that failed.
      if (end === made && !(this.hasFailed && line === this.#lastLine)) step(line, made);
      while (made < end) step(line, endOfGroup(changes, made, end));
      yield;
    }
    // The end needs a step before it.
    if (run.now === 0) step(-1, 0);
    this.#lines.push(this.execution.steps.length);
    this.#changeCounts.push(made);
    run.end({ result: 'done', path: search?.path });
  }
}

/** An error ends each call on its way out. Those are not steps that the program took. */
function lastLineOf({ steps, ending }: Execution): number {
  if (ending.kind === 'finished' || ending.line === undefined) return steps.length - 1;
  const begun = steps.findLastIndex(({ after }) => !after);
  const failing = steps.findIndex(({ line }, i) => i >= begun && line === ending.line);
  return Math.max(begun, failing);
}

/** A step has one move, with what is stored before it, and what is stored for its node after it. */
function endOfGroup(changes: readonly SearchChange[], from: number, end: number): number {
  const nextMove = (at: number): number => {
    while (at < end && !isMove(changes[at])) at++;
    return at;
  };
  const move = nextMove(from);
  const next = nextMove(move + 1);
  if (next >= end) return end;
  let upTo = move + 1;
  while (upTo < next && changes[upTo].node === changes[move].node) upTo++;
  return upTo;
}

function layersFor(changes: readonly SearchChange[]): Record<string, LayerDefinition> {
  const hasDistances = changes.some(({ event }) => event === 'distance');
  return {
    ...(changes.some(({ event }) => event === 'priority') && { priority: PLAIN_PRIORITY }),
    ...(hasDistances && { distance: { role: 'label', title: msg('traced.distances') } }),
  };
}
