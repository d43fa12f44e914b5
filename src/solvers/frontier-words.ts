// The pseudocode and sentences that every search with one frontier shares.
import type { WavefrontState } from '../core/state.ts';
import type { Rules } from './options.ts';
import { listOf, say, the, type Sentence } from './sentence.ts';
import { withEvent, type Explanation, type Moment } from './solver.ts';

export type FrontierLine =
  | 'start'
  | 'loop'
  | 'take'
  | 'drop'
  | 'goal'
  | 'each'
  | 'skip'
  | 'improve'
  | 'reopen'
  | 'add'
  | 'none';
export type FrontierCode = Partial<Record<FrontierLine, string>>;

/** The loop around a search's own lines: how it takes a cell, and what it does with a neighbour. */
export function frontierCode(
  { mark, goalTest }: Rules,
  frontier: string,
  own: { start: string; take: string; neighbour: FrontierCode },
): FrontierCode {
  return {
    start: own.start + (goalTest === 'add' ? ', stop if it is G' : ''),
    loop: `while the ${frontier} is not empty:`,
    take: `  cell = ${own.take}`,
    ...(mark === 'take' && { drop: '  if marked: drop it, else mark it' }),
    ...(goalTest === 'take' && { goal: '  if cell is G: stop, route found' }),
    each: '  for each neighbour of cell:',
    ...own.neighbour,
    ...(goalTest === 'add' && { goal: '    if that was G: stop, route found' }),
    none: 'stop, there is no route',
  };
}

/** The line that skips a neighbour, where being marked is the only reason to. */
export function skipLine({ mark }: Rules): string {
  return `    if it ${mark === 'add' ? 'has been seen' : 'is marked'}: skip it`;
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
      line: ({ before }) => (before.event === 'start' ? 'start' : 'goal'),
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
