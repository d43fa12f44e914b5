// The pseudocode and sentences that Dijkstra, greedy search and A* share.
import { compareCosts, isCheaper } from '../core/costs.ts';
import type { Node } from '../core/problem.ts';
import type { WavefrontState } from '../core/state.ts';
import { addition, amount, counted, total } from '../core/words.ts';
import { addLine, droppedIn, frontierCode, frontierEvents, isCopy } from './frontier-words.ts';
import type { FrontierCode, FrontierLine } from './frontier-words.ts';
import type { ResolvedOptions } from './options.ts';
import { listOf, say, the, type Sentence } from './sentence.ts';
import { added, withEvent, type Moment, type Ranking, type Solver } from './solver.ts';

type Step = Moment<WavefrontState>;

/** `promise` says what is known of the route, given that the goal was tested at the right time. */
export function bestFirstWords(
  ranks: Ranking,
  promise: (moment: Step) => string,
): Pick<
  Solver<WavefrontState, FrontierLine>,
  'ranks' | 'pseudocode' | 'events' | 'visit' | 'wave'
> {
  const shared = frontierEvents('frontier', (moment) => {
    const costs = `The route costs ${total(moment.state.outcome!.cost)}`;
    return moment.options.goalTest === 'add' && ranks !== 'h'
      ? `${costs}, but a cheaper one may not have been seen yet.`
      : `${costs}${promise(moment)}`;
  });
  return {
    ranks,
    pseudocode: (rules) => pseudocode(ranks, rules),
    events: {
      ...shared,
      start: {
        line: () => 'start',
        sentence: (moment) =>
          say`Put the start, ${the(moment.state.node)}, in the frontier with ${working(ranks, moment, moment.state.node)}.`,
      },
      take: { line: () => 'take', sentence: (moment) => take(ranks, moment) },
      add: { line: () => 'add', sentence: (moment) => add(ranks, moment) },
      improve: { line: improveLine, sentence: improve },
      skip: {
        line: (moment) => skipLine(ranks, moment),
        sentence: ranks === 'h' ? shared.skip.sentence : skip,
      },
    },
    visit: (moment, steps) => visit(ranks, moment, steps),
    wave(moment, steps) {
      const taken = withEvent(steps, 'take').length;
      if (taken === 1) return visit(ranks, moment, steps);
      return say`Take ${counted(taken, 'cell')} with ${ranks} = ${amount(moment.scoreOf!(moment.state.node)!.key)}, ending with ${the(moment.state.node)}.`;
    },
  };
}

function pseudocode(ranks: Ranking, rules: ResolvedOptions): FrontierCode {
  return frontierCode(rules, 'frontier', {
    take: `take the lowest ${ranks === 'f' ? 'f = g + h' : ranks}`,
    ...(ranks === 'h' ? { add: addLine(rules, 'add it with its h') } : linesWithG(ranks, rules)),
  });
}

/** What a search that keeps g does with a neighbour. */
function linesWithG(
  ranks: Ranking,
  { mark, reopen }: ResolvedOptions,
): { skip?: FrontierCode; add: FrontierCode } {
  const reopens = ranks === 'f' && reopen;
  const unlessCheaper = { skip: '    if marked, not cheaper: skip it' };
  if (mark === 'take') {
    if (!reopens) return { add: { add: '      add it with its g' } };
    return {
      skip: unlessCheaper,
      add: { reopen: '      if marked: unmark it, add it', add: '      else: add it with its g' },
    };
  }
  return {
    skip:
      ranks === 'f' && !reopen
        ? {
            closed: '    if it was taken before: skip it',
            skip: '    else if marked, not cheaper: skip',
          }
        : unlessCheaper,
    add: {
      improve: '      if waiting: lower its g',
      ...(reopens && { reopen: '      else if marked: reopen it' }),
      add: '      else: mark it, add it with g',
    },
  };
}

function improveLine(moment: Step): FrontierLine {
  if (!isCopy(moment)) return 'reopen';
  return moment.options.mark === 'add' ? 'improve' : 'add';
}

function skipLine(ranks: Ranking, { state, options }: Step): FrontierLine {
  const hasClosedLine = ranks === 'f' && !options.reopen && options.mark === 'add';
  return hasClosedLine && state.status(state.neighbour!) === 'visited' ? 'closed' : 'skip';
}

/** `g = 4`, or for A* `f = 4 + 3 = 7`. */
function working(ranks: Ranking, { scoreOf }: Step, node: Node): string {
  const { key, cost, estimate } = scoreOf!(node)!;
  return `${ranks} = ${ranks === 'f' ? addition(cost, estimate) : amount(key)}`;
}

/** The cost of the route to the neighbour by way of the node that is being visited. */
function offer({ state, problem }: Step): number {
  return state.distance(state.node)! + problem.cost(state.node, state.neighbour!);
}

function take(ranks: Ranking, moment: Step): Sentence {
  return say`Take ${the(moment.state.node)}, which has the lowest ${ranks}: ${amount(moment.scoreOf!(moment.state.node)!.key)}.`;
}

function add(ranks: Ranking, moment: Step): Sentence {
  const { neighbour } = moment.state;
  return isCopy(moment)
    ? say`${the(neighbour)} is waiting but not marked, so another copy joins the frontier.`
    : say`${the(neighbour)} is new. It joins the frontier with ${working(ranks, moment, neighbour!)}.`;
}

function improve(moment: Step): Sentence {
  const { state, before, options } = moment;
  const next = state.neighbour!;
  const news = say`A cheaper route to ${the(next)}: ${amount(state.distance(next)!)} by way of ${the(state.node)}, not ${amount(before.distance(next)!)}.`;
  if (!isCopy(moment)) return say`${news} It was visited too soon, so reopen it.`;
  return say`${news} ${options.mark === 'add' ? 'Lower its g.' : 'Add it again.'}`;
}

function skip(moment: Step): Sentence {
  const { state } = moment;
  const [cost, known] = [offer(moment), state.distance(state.neighbour!)!];
  const next = the(state.neighbour);
  if (isCheaper(cost, known)) {
    return say`${next} would cost ${amount(cost)} this way, not ${amount(known)}. But it has been visited and is never reopened, so skip it.`;
  }
  return compareCosts(cost, known) === 0
    ? say`Skip ${next}: it would cost ${amount(cost)} this way, and it has a route as cheap already.`
    : say`Skip ${next}: it would cost ${amount(cost)} this way, and it has a route for ${amount(known)} already.`;
}

function visit(ranks: Ranking, moment: Step, steps: readonly WavefrontState[]): Sentence {
  const { scoreOf } = moment;
  const fresh = added(steps);
  const cheaper = withEvent(steps, 'improve').map((step) => step.neighbour!);
  const parts = [say`${droppedIn(steps)}${take(ranks, moment)}`];
  if (cheaper.length === 1) {
    const [next] = cheaper;
    const earlier = steps.find((step) => step.event === 'take')!;
    const reopened = earlier.status(next) === 'visited' ? ', so reopen it' : '';
    parts.push(
      say` It gives a cheaper route to ${the(next)}: ${amount(scoreOf!(next)!.cost)}, not ${amount(earlier.distance(next)!)}${reopened}.`,
    );
  } else if (cheaper.length > 1) {
    parts.push(say` It gives cheaper routes to ${listOf(cheaper)}.`);
  }
  const passedUp = withEvent(steps, 'skip').filter(
    (state) =>
      ranks !== 'h' && isCheaper(offer({ ...moment, state }), state.distance(state.neighbour!)!),
  );
  if (passedUp.length > 0) {
    const nodes = listOf(passedUp.map((step) => step.neighbour!));
    parts.push(say` It offers a cheaper route to ${nodes}, but nothing is ever reopened.`);
  }
  if (fresh.length > 0) {
    parts.push(say` ${listOf(fresh)} join${fresh.length === 1 ? 's' : ''} the frontier.`);
  }
  if (parts.length === 1) parts.push(say` Nothing joins the frontier.`);
  return parts.flat();
}
