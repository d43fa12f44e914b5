import type { Text } from '../../locales/message.ts';
import type { Execution } from '../../programs/execution.ts';
import type { Time } from '../../programs/heap-object.ts';
import type { Program } from '../../programs/job.ts';
import type { Hints, Recognition } from '../../programs/recognise/recognition.ts';
import type { SolverConfig } from '../../solvers/config.ts';
import { resolveOptions } from '../../solvers/options.ts';
import type { Solver } from '../../solvers/solver.ts';
import type { ProgramView } from '../../storage/program-view.ts';
import { agreeingConfig } from '../../timeline/programs/agreeing-options.ts';
import { likeliestSolver } from '../../timeline/programs/comparable-solvers.ts';
import { findDifference, type Difference } from '../../timeline/programs/difference.ts';
import type { ProgramMoment, ProgramRun } from '../../timeline/programs/program-run.ts';
import { programSolver } from '../../timeline/programs/program-solver.ts';
import { placeOfStep } from '../../timeline/timeline.ts';
import type { Naming } from '../../worlds/cell-names.ts';
import { Playback } from '../player/playback.svelte.ts';
import { fixedNamings } from '../preferences.svelte.ts';
import type { LongTrace } from './long-trace.ts';
import { readTrace, type TraceReading } from './trace-reading.ts';

export interface SessionSetup {
  program: Program;
  execution: Execution;
  /** For a trace that is too long to read at once. It opens with the reading that this has. */
  long?: LongTrace;
  /** What is known beforehand. The reader's own hints go over these. */
  hints?: Hints;
  /** Where it opens. It is read again only for another `execution`. */
  start?: ProgramView;
  /** How to name cells, if not as the reader has chosen. */
  naming?: Naming;
  /** A step that goes wrong. It opens there, unless it has a `start`. */
  mark?: { time: Time; text: Text };
}

interface Reading extends TraceReading {
  readonly playback: Playback;
}

/** Owns how one trace is read, and the playback of that reading. */
export class ProgramSession {
  readonly setup: SessionSetup;
  #reading: Reading;
  /** The hints with which a long trace is being read again. */
  pendingHints: Hints | undefined = $state.raw();

  readonly step: number = $derived(this.#stepAt(this.playback.stop));
  readonly moment: ProgramMoment = $derived(this.traced.momentAt(this.step));
  /** What has changed since this time is marked. */
  readonly since: Time = $derived.by(() => {
    const { stop } = this.playback;
    let before = stop > 0 ? this.#stepAt(stop - 1) : this.step - 1;
    // Beside a slower lane, the program waits on one step for several stops.
    if (before === this.step) before--;
    return before < 0 ? -1 : this.traced.momentAt(before).time;
  });
  readonly difference: Difference | undefined = $derived.by(() => {
    const [theirs, ours] = this.playback.lanes;
    return ours?.isWhole ? findDifference(this.traced.search!, theirs, ours) : undefined;
  });

  constructor(setup: SessionSetup) {
    const { start, mark, long } = setup;
    this.setup = setup;
    this.#reading = $state.raw(this.#play(long?.reading ?? this.#read(start?.hints ?? {}), start));
    if (mark && !start) this.showMark();
  }

  /** The reader's own. */
  get hints(): Hints {
    return this.#reading.hints;
  }

  get recognition(): Recognition {
    return this.#reading.recognition;
  }

  get traced(): ProgramRun {
    return this.#reading.traced;
  }

  get playback(): Playback {
    return this.#reading.playback;
  }

  /** Our solver, while it is shown beside the program. */
  get compared(): Solver | undefined {
    return this.playback.scenario.configs[1]?.solver;
  }

  get view(): ProgramView {
    return {
      step: Math.max(0, this.moment.index),
      grain: this.playback.grain === 'line' ? 'line' : 'cell',
      hints: this.hints,
      compares: this.compared !== undefined,
    };
  }

  /** It stays on the same line, unless another search is chosen. */
  async changeHints(changes: Hints): Promise<void> {
    const given = Object.entries({ ...(this.pendingHints ?? this.hints), ...changes });
    const hints = Object.fromEntries(given.filter(([, value]) => value !== undefined));
    const { long } = this.setup;
    const reading = long ? await long.read((this.pendingHints = hints)) : this.#read(hints);
    if (!reading) return;
    this.pendingHints = undefined;
    const { view, playback: old } = this;
    const isFresh = hints.search !== this.hints.search || old.stop === 0;
    old.recorder.stop();
    this.#reading = this.#play(reading, isFresh ? { compares: view.compares } : view);
    this.playback.setSpeed(old.speed);
  }

  compareWith(solver: Solver | undefined): void {
    const { board, search } = this.traced;
    const ours = solver ? [agreeingConfig(solver, search!)] : [];
    const place = this.playback.timeline.placeAt(this.playback.stop);
    this.playback.pause();
    this.playback.load({ board, configs: [this.playback.scenario.configs[0], ...ours] }, place);
  }

  toggleComparison(): void {
    this.compareWith(this.compared ? undefined : likeliestSolver(this.traced.search!));
  }

  showDifference(): void {
    this.playback.jumpTo({ beat: this.difference!.beat!, offset: 0 });
  }

  showMark(): void {
    this.#show(this.traced.stepAtTime(this.setup.mark!.time));
  }

  showEnd(): void {
    this.#show(this.traced.lastStep);
  }

  #show(step: number): void {
    this.playback.jumpTo(placeOfStep(this.playback.lanes[0], step), true);
  }

  #stepAt(stop: number): number {
    return this.playback.timeline.stepAt(stop, this.playback.lanes[0]);
  }

  #read(hints: Hints): TraceReading {
    const { program, execution, hints: known } = this.setup;
    return readTrace(execution, program.source, hints, known);
  }

  #play(
    reading: TraceReading,
    { step, grain = 'cell', compares }: Partial<ProgramView> = {},
  ): Reading {
    const { program, mark, naming } = this.setup;
    const { traced } = reading;
    const { search } = traced;
    if (naming) fixedNamings.set(traced.board, naming);
    const solver = programSolver(traced, program, mark && traced.stepAtTime(mark.time));
    const configs: SolverConfig[] = [{ solver, options: resolveOptions({}) }];
    const ours = search && compares && likeliestSolver(search);
    if (ours) configs.push(agreeingConfig(ours, search));

    const playback = new Playback({ board: traced.board, configs }, search ? grain : 'line');
    if (step !== undefined)
      playback.jumpTo(placeOfStep(playback.lanes[0], traced.stepOfLine(step)));
    return { ...reading, playback };
  }
}
