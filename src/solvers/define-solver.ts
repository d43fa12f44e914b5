import { indexedProblem, NumberedGraph } from '../core/numbered-graph.ts';
import type { Node, Problem } from '../core/problem.ts';
import { Recorder, type Steps } from '../core/recorder.ts';
import { Run, type RunSettings } from '../core/run.ts';
import { Search } from '../core/search.ts';
import type { Outcome, State } from '../core/state.ts';
import { mapValues } from '../core/map-values.ts';
import { asMessage } from '../locales/message.ts';
import { heuristicOf } from './common/heuristic.ts';
import { layersOf, PLAIN_PRIORITY } from './common/layers.ts';
import { asTraversal, VISIT_ORDER } from './common/traversal.ts';
import { needsOf } from './config.ts';
import { assertSuits } from './needs.ts';
import { optionsInEffect, optionsOn, type Options, type ResolvedOptions } from './options.ts';
import { SearchProblem } from './search-problem.ts';
import type { EventDefinition, Explanation, Solver, SolverDefinition } from './solver.ts';

/** A solver as a program calls it. A player reads the rest from `solver`. */
export interface SolverFunction<S extends State = State> {
  (problem: Problem, options?: Options): Generator<S, Outcome, void>;
  readonly solver: Solver<S>;
}

/**
 * Makes a generator and its definition into a solver, which applies the options around that generator.
 * Only an author's solver has `checkSteps`, so a page with built-in solvers does not load the checks.
 */
export function defineSolver<S extends State = State>(
  definition: SolverDefinition<S>,
  checkSteps?: (steps: Steps, run: Run) => Steps,
): SolverFunction<S> {
  const { id, needs = [], options: names = ['order'], guarantee = 'none', builtIn } = definition;
  const events = mapValues((definition as SolverDefinition).events, asEvent);
  const eventsThat = (flag: 'beginsVisit' | 'followsVisit'): string[] | undefined => {
    const flagged = Object.keys(events).filter((name) => events[name][flag]);
    return flagged.length > 0 ? flagged : undefined;
  };
  const usesGoal = !definition.ignores?.includes('goal');
  const layers = {
    ...(!builtIn && { priority: PLAIN_PRIORITY }),
    // A carver has no purpose among the solvers, and no use for the order of its visits.
    ...(builtIn?.purpose && usesGoal && { visitOrder: VISIT_ORDER }),
    ...definition.layers,
  };

  /** Those of the options that it does not list keep their defaults. */
  function optionsFor(problem: Problem, given: Options): ResolvedOptions {
    const all = optionsOn(problem, given, id);
    const listed = Object.fromEntries(names.map((name) => [name, all[name]]));
    return optionsInEffect(optionsOn(problem, listed), problem);
  }

  function settingsFor(problem: Problem, given: Options): RunSettings {
    const options = optionsFor(problem, given);
    return {
      origin: builtIn && { solver: id, options: optionsOn(problem, given, id) },
      order: options.order,
      estimate: needs.includes('estimate') ? heuristicOf(id, problem, options) : undefined,
      marksWhenTaken: options.mark === 'take',
      neverReopens: !options.reopen,
      ties: options.ties,
      omitsGoal: !options.countGoal,
      hidesParents: definition.byNumber ?? definition.hasNoTree,
      visitEvents: eventsThat('beginsVisit'),
      followingEvents: eventsThat('followsVisit'),
      checksNodes: !builtIn,
      layers: (run) => layersOf(layers, run),
      completeOutcome: definition.completeOutcome,
    };
  }

  function search(given: Problem, chosen: Options = {}): Search<S> {
    if (typeof given?.neighbours !== 'function')
      throw new TypeError('a solver needs a problem, such as the one that parseMaze returns');
    const problem = indexedProblem(given);
    const run = new Run(problem, settingsFor(problem, chosen));
    const options = optionsFor(problem, chosen);
    // The heuristic makes its own check, since `estimate: 'zero'` needs nothing.
    const checked = needsOf({ solver, options }).filter((need) => need !== 'estimate');
    assertSuits(id, checked, problem, definition.advice);

    const { order, estimate = () => 0 } = { ...run.settings, order: options.order };
    const binding = { order, estimate, refusesNegativeCosts: checked.includes('nonNegativeCosts') };
    const from = (start: Node): Steps =>
      definition.search(
        new SearchProblem(problem, { ...binding, start }),
        new Recorder(run),
        options,
      );

    let steps = options.restart ? fromEachRoot(from, run) : from(problem.start);
    if (checkSteps) steps = checkSteps(steps, run);
    if (options.goalTest === 'add') steps = untilGoalIsAdded(steps, run);
    if (problem.goals?.length === 0) steps = asTraversal(steps, run);
    return new Search(run, steps, given instanceof NumberedGraph ? given : undefined);
  }

  const title = asMessage(definition.title ?? id);
  const solver: Solver<S> = {
    needsBudget: !builtIn,
    ...(definition as SolverDefinition),
    needs,
    options: names,
    guarantee,
    title,
    shortTitle: asMessage(definition.shortTitle ?? title),
    events,
    search,
    settingsFor,
  };
  return Object.assign(search.bind(null), { solver }) as SolverFunction<S>;
}

function* fromEachRoot(from: (start: Node) => Steps, run: Run): Steps {
  const { problem, settings } = run;
  let ending = yield* from(problem.start);
  for (const root of problem.roots?.(settings.order) ?? []) {
    if (run.statusAt(root, run.now) !== 'unseen') continue;
    for (const queue of run.queues) queue.beginTree();
    ending = yield* from(root);
  }
  return ending;
}

function* untilGoalIsAdded(steps: Steps, run: Run): Steps {
  for (let next = steps.next(); ; next = steps.next()) {
    if (next.done) return next.value;
    const step = run.now - 1;
    const node = run.neighbourAt(step) ?? run.nodeAt(step);
    yield;
    if (['start', 'add'].includes(run.eventAt(step)) && run.problem.isGoal(node))
      return new Recorder(run).pathTo(node);
  }
}

function asEvent(event: Explanation | EventDefinition): EventDefinition {
  if (typeof event !== 'object' || !('sentence' in event)) return { sentence: event };
  return { ...event, landmark: event.landmark && asMessage(event.landmark) };
}
