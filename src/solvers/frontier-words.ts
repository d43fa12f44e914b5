// The pseudocode and sentences that every search with one frontier shares.
import type { WavefrontState } from '../core/state.ts';
import type { ResolvedOptions } from './options.ts';
import { listOf, say, the, type Sentence } from './sentence.ts';
import { withEvent, type Explanation, type Moment } from './solver.ts';

export type FrontierLine =
  | 'start'
  | 'startIsGoal'
  | 'loop'
  | 'take'
  | 'drop'
  | 'goal'
  | 'each'
  | 'closed'
  | 'skip'
  | 'parent'
  | 'improve'
  | 'reopen'
  | 'add'
  | 'none';
export type FrontierCode = Partial<Record<FrontierLine, string>>;

/** The lines in which the searches differ. */
interface OwnLines {
  readonly take: string;
  /** When a neighbour is skipped. By default, when it is marked. */
  readonly skip?: FrontierCode;
  /** What is done with any other neighbour. */
  readonly add: FrontierCode;
}

export function frontierCode(
  { mark, goalTest }: ResolvedOptions,
  frontier: string,
  own: OwnLines,
): FrontierCode {
  const put = (start: string): string =>
    frontier === 'stack' ? `push ${start} on the stack` : `put ${start} in the ${frontier}`;
  return {
    start: mark === 'add' ? `mark S, ${put('it')}` : put('S'),
    ...(goalTest === 'add' && { startIsGoal: 'if S is G: stop, route found' }),
    loop: `while the ${frontier} is not empty:`,
    take: `  cell = ${own.take}`,
    ...(mark === 'take' && { drop: '  if marked: drop it, else mark it' }),
    ...(goalTest === 'take' && { goal: '  if cell is G: stop, route found' }),
    each: '  for each neighbour of cell:',
    ...(own.skip ?? { skip: '    if it is marked: skip it' }),
    // A node that waits twice has a parent in each copy, and keeps that of the copy taken first.
    parent:
      mark === 'add'
        ? '    else set its parent to cell, and:'
        : '    else, as a copy with parent cell:',
    ...own.add,
    ...(goalTest === 'add' && { goal: '    if that was G: stop, route found' }),
    none: 'stop, there is no route',
  };
}

/** The line that adds a neighbour, and marks it if that is the rule. */
export function addLine({ mark }: ResolvedOptions, action: string): FrontierCode {
  return { add: `      ${mark === 'add' ? 'mark it, ' : ''}${action}` };
}

type Explained = Explanation<WavefrontState, FrontierLine>;

/** `promise` says what is known of the route that was found. */
export function frontierEvents(
  frontier: string,
  promise: (moment: Moment<WavefrontState>) => string,
): Record<'drop' | 'skip' | 'found' | 'unreachable', Explained> {
  const within = `${frontier === 'stack' ? 'on' : 'in'} the ${frontier}`;
  return {
    drop: {
      line: () => 'drop',
      sentence: ({ state }) =>
        say`This copy of ${the(state.node)} is out of date: that cell has already been visited. Drop it.`,
    },
    skip: {
      line: () => 'skip',
      sentence: ({ state }) =>
        state.status(state.neighbour!) === 'waiting'
          ? say`Skip ${the(state.neighbour)}: it is already waiting ${within}.`
          : say`Skip ${the(state.neighbour)}: it has already been visited.`,
    },
    found: {
      line: ({ before }) => (before.event === 'start' ? 'startIsGoal' : 'goal'),
      sentence: (moment) =>
        say`${the(moment.state.node)} has ${moment.options.goalTest === 'add' ? 'joined' : 'left'} the ${frontier}, and it is the goal. ${promise(moment)}`,
    },
    unreachable: {
      line: () => 'none',
      sentence: () =>
        say`The ${frontier} is empty, so every cell within reach has been visited. There is no route to the goal.`,
    },
  };
}

/** Tells of the copies dropped on the way to a visit, if there were any. */
export function droppedIn(steps: readonly WavefrontState[]): Sentence {
  const nodes = withEvent(steps, 'drop').map((step) => step.node);
  return nodes.length === 0 ? [] : say`Drop ${listOf([...new Set(nodes)])}, already visited. `;
}

/** Whether the neighbour that has just joined was waiting already. */
export function isCopy({ state, before }: Moment<WavefrontState>): boolean {
  return before.status(state.neighbour!) === 'waiting';
}
