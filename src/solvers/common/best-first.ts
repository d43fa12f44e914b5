// The pseudocode and sentences that Dijkstra, greedy search and A* share.
import type { Score } from '../../core/containers/frontier.ts';
import { compareCosts, isCheaper } from '../../core/costs.ts';
import type { Node } from '../../core/problem.ts';
import type { State } from '../../core/state.ts';
import { addition, amount } from '../../core/words.ts';
import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/solvers.ts';
import { optionsInEffect, type ResolvedOptions } from '../options.ts';
import type { Moment, Ranking, SolverDefinition } from '../solver.ts';
import { droppedIn, frontierCode, frontierEvents, isCopy, type Lines } from './frontier.ts';
import { priorityLayers } from './layers.ts';
import { verdictOn } from './negative-costs.ts';
import { listed, neighboursIn, withEvent } from './steps.ts';
import { traversalResult } from './traversal-result.ts';

/** `promise` says what is known of the path, given that the goal was tested at the right time. */
export function bestFirst(
  ranks: Ranking,
  title: Message,
  promise: (moment: Moment) => Message[],
): Pick<SolverDefinition, 'ranks' | 'layers' | 'pseudocode' | 'events' | 'visit' | 'wave'> {
  const keepsCost = ranks !== 'h';
  const working = (moment: Moment, node: Node): Record<string, string> => {
    const { key, cost, estimate } = scoreOf(moment, node);
    return { ranks, key: ranks === 'f' ? addition(cost, estimate) : amount(key) };
  };
  return {
    ranks,
    layers: priorityLayers(ranks),
    pseudocode: (options) =>
      frontierCode(options, 'frontier', {
        take: msg('bestFirst.line.take', { ranks }),
        score: keepsCost && msg('bestFirst.line.newG'),
        ...(keepsCost
          ? linesWithG(ranks, options)
          : { add: { add: msg('bestFirst.line.addWithH') } }),
      }),
    events: {
      ...frontierEvents(
        (moment) => {
          if (moment.problem.hasNegativeCosts) return [msg('step.cost'), verdictOn(moment.run)];
          const isEarly = moment.options.goalTest === 'add' && keepsCost;
          return isEarly ? [msg('bestFirst.foundEarly')] : promise(moment);
        },
        (moment) => [
          ...traversalResult(title)(moment),
          ...(moment.problem.hasNegativeCosts ? [verdictOn(moment.run)] : []),
        ],
      ),
      start: (moment) => msg('bestFirst.start', working(moment, moment.state.node)),
      take: (moment) => take(ranks, moment),
      add: (moment) =>
        isCopy(moment)
          ? msg('bestFirst.addCopy')
          : msg('bestFirst.add', working(moment, moment.state.neighbour!)),
      ...(keepsCost && {
        improve: { line: improveLine, sentence: improve, landmark: msg('bestFirst.landmark') },
        skip: { line: (moment) => skipLine(ranks, moment), sentence: skip },
      }),
    },
    visit: (moment, steps) => visit(ranks, moment, steps),
    wave(moment, steps) {
      const count = withEvent(steps, 'take').length;
      if (count === 1) return visit(ranks, moment, steps);
      return msg('bestFirst.wave', { count, ranks, key: amount(scoreOf(moment).key) });
    },
  };
}

export function scoreOf({ run, state }: Moment, node: Node = state.node): Score {
  return run.frontier!.scoreAt!(node, state.index)!;
}

/** What a search that keeps g does with a neighbour. */
function linesWithG(ranks: Ranking, options: ResolvedOptions): { skip?: Lines; add: Lines } {
  const { mark, reopen } = options;
  const reopens = ranks === 'f' && reopen;
  const unlessCheaper = { skip: msg('bestFirst.line.skipUnlessCheaper') };
  if (mark === 'take') {
    if (!reopens) return { add: { add: msg('bestFirst.line.addWithG') } };
    const add = { reopen: msg('bestFirst.line.unmark'), add: msg('bestFirst.line.elseAddWithG') };
    return { skip: unlessCheaper, add };
  }
  const withClosedSet = {
    closed: msg('bestFirst.line.closed'),
    skip: msg('bestFirst.line.elseSkip'),
  };
  return {
    skip: hasClosedLine(ranks, options) ? withClosedSet : unlessCheaper,
    add: {
      improve: msg('bestFirst.line.improve'),
      reopen: reopens && msg('bestFirst.line.reopen'),
      add: msg('bestFirst.line.elseMark'),
    },
  };
}

/** Whether a cheaper path can come to a visited node, and is then passed over by a line of its own. */
function hasClosedLine(ranks: Ranking, { mark, reopen, allowNegative }: ResolvedOptions): boolean {
  return mark === 'add' && (allowNegative || (ranks === 'f' && !reopen));
}

function improveLine(moment: Moment): string {
  if (!isCopy(moment)) return 'reopen';
  return moment.options.mark === 'add' ? 'improve' : 'add';
}

function skipLine(ranks: Ranking, { state, options, problem }: Moment): string {
  const isVisited = state.status(state.neighbour!) === 'visited';
  return isVisited && hasClosedLine(ranks, optionsInEffect(options, problem)) ? 'closed' : 'skip';
}

/** The cost of the path to the neighbour by way of the node that is being visited, and the cost that it has. */
function costsOf({ problem }: Moment, state: State): [offered: number, known: number] {
  const { node, neighbour } = state;
  return [state.distance(node)! + problem.cost(node, neighbour!), state.distance(neighbour!)!];
}

function take(ranks: Ranking, moment: Moment): Message {
  return msg('bestFirst.take', { ranks, key: amount(scoreOf(moment).key) });
}

function improve(moment: Moment): Message[] {
  const [cost, known] = [moment.state, moment.before].map((state) =>
    amount(state.distance(moment.state.neighbour!)!),
  );
  return [
    msg('bestFirst.improve', { cost, known }),
    msg(isCopy(moment) ? 'bestFirst.lower' : 'bestFirst.reopen'),
  ];
}

function skip(moment: Moment): Message {
  const [cost, known] = costsOf(moment, moment.state);
  const values = { cost: amount(cost), known: amount(known) };
  if (isCheaper(cost, known)) return msg('bestFirst.skipClosed', values);
  return msg(
    compareCosts(cost, known) === 0 ? 'bestFirst.skipEqual' : 'bestFirst.skipWorse',
    values,
  );
}

function visit(ranks: Ranking, moment: Moment, steps: readonly State[]): Message[] {
  const [added, cheaper] = [neighboursIn(steps), neighboursIn(steps, 'improve')];
  const closed = withEvent(steps, 'skip').filter(
    (step) => ranks !== 'h' && isCheaper(...costsOf(moment, step)),
  );
  const news: Message[] = [];
  if (cheaper.length === 1) {
    const [[node], [earlier]] = [cheaper, withEvent(steps, 'take')];
    const [cost, known] = [moment.state, earlier].map((state) => amount(state.distance(node)!));
    news.push(
      msg('bestFirst.oneCheaper', { next: { node }, cost, known, status: earlier.status(node) }),
    );
  }
  if (cheaper.length > 1) news.push(msg('bestFirst.manyCheaper', listed(cheaper)));
  if (closed.length > 0)
    news.push(msg('bestFirst.neverReopened', listed(neighboursIn(closed, 'skip'))));
  if (added.length > 0 || news.length === 0) news.push(msg('bestFirst.added', listed(added)));
  return [...droppedIn(steps), take(ranks, moment), ...news];
}
