// The pseudocode and sentences that every search with one frontier shares.
import type { FrontierName } from '../../core/containers/frontier.ts';
import type { State } from '../../core/state.ts';
import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/solvers.ts';
import type { OptionName, ResolvedOptions } from '../options.ts';
import type { EventDefinition, Moment } from '../solver.ts';
import { listed, neighboursIn } from './steps.ts';

/** What `defineSolver` can apply to any search with one frontier. */
export const FRONTIER_OPTIONS: readonly OptionName[] = ['order', 'mark', 'goalTest', 'countGoal'];

export type Lines = Record<string, Message | false>;

/** The lines in which the searches differ. */
interface OwnLines {
  readonly take: Message;
  /** What is worked out for each neighbour, before it is skipped or added. */
  readonly score?: Message | false;
  /** When a neighbour is skipped. By default, when it is marked. */
  readonly skip?: Lines;
  /** What is done with any other neighbour. */
  readonly add: Lines;
  /** What is done when the frontier is empty, if the search begins again. */
  readonly again?: Message | false;
}

export function frontierCode(
  { mark, goalTest }: ResolvedOptions,
  frontier: FrontierName,
  own: OwnLines,
): Lines {
  const isEarly = goalTest === 'add';
  return {
    start: msg('frontier.line.start', { frontier }),
    startIsGoal: isEarly && msg('frontier.line.startIsGoal'),
    loop: msg('frontier.line.loop', { frontier }),
    take: own.take,
    drop: mark === 'take' && msg('frontier.line.drop'),
    ...(!isEarly && { goal: msg('frontier.line.goal') }),
    each: msg('frontier.line.each'),
    score: own.score ?? false,
    ...(own.skip ?? { skip: msg('frontier.line.skip') }),
    parent: msg('frontier.line.parent'),
    ...own.add,
    ...(isEarly && { goal: msg('frontier.line.earlyGoal') }),
    again: own.again ?? false,
    none: msg('frontier.line.none'),
  };
}

/** `promise` says what is known of the path that was found, and `result` tells of a run with no goal. */
export function frontierEvents(
  promise: (moment: Moment) => Message[],
  result: (moment: Moment) => Message[],
): Record<string, EventDefinition> {
  return {
    drop: { sentence: msg('frontier.drop') },
    skip: { sentence: msg('frontier.skip') },
    found: {
      line: ({ before }) => (before.event === 'start' ? 'startIsGoal' : 'goal'),
      sentence: (moment) => [msg('frontier.found'), ...promise(moment)],
    },
    unreachable: { line: 'none', sentence: msg('frontier.unreachable') },
    done: { line: 'none', sentence: result },
  };
}

/** Tells of the copies dropped on the way to a visit, if there were any. */
export function droppedIn(steps: readonly State[]): Message[] {
  const nodes = new Set(neighboursIn(steps, 'drop'));
  return nodes.size === 0 ? [] : [msg('frontier.dropped', listed([...nodes]))];
}

/** Whether the neighbour that has just been added was waiting already. */
export function isCopy({ state, before }: Moment): boolean {
  return before.status(state.neighbour!) === 'waiting';
}
