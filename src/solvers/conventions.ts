import type { Direction } from '../core/direction.ts';
import type { GraphOrder } from '../core/problem.ts';
import type { Message } from '../locales/message.ts';
import { msg } from '../locales/solvers.ts';

/** One course's way of running the searches. */
export interface Convention {
  readonly title: string;
  readonly options: {
    readonly order?: readonly Direction[];
    readonly mark?: 'add' | 'take';
    readonly reopen?: boolean;
    readonly countGoal?: boolean;
  };
  /** The order on a graph, where directions mean nothing. Without it, the order is alphabetical. */
  readonly graphOrder?: GraphOrder;
  /** The solver that the course means by each of our names, where that is another one. */
  readonly means: Readonly<Partial<Record<string, { name: string; solver: string }>>>;
}

const DFS_IS_STACK_SEARCH = { dfs: { name: 'DFS', solver: 'stack-search' } };

export const CONVENTIONS: Record<ConventionId, Convention> = {
  none: { title: 'Mazewalk', options: {}, means: {} },
  cs188: {
    title: 'CS188',
    options: {
      order: ['up', 'down', 'right', 'left'],
      mark: 'take',
      reopen: false,
      countGoal: false,
    },
    graphOrder: 'listed',
    means: DFS_IS_STACK_SEARCH,
  },
  cs50: {
    title: 'CS50',
    options: { order: ['up', 'down', 'left', 'right'], mark: 'add', countGoal: true },
    means: DFS_IS_STACK_SEARCH,
  },
};

export type ConventionId = 'none' | 'cs188' | 'cs50';

/** The name that a course gives a solver, if it is not ours. */
export function courseName(solver: string, convention: ConventionId): string | undefined {
  return Object.values(CONVENTIONS[convention].means).find((each) => each!.solver === solver)?.name;
}

/** A warning for someone who has chosen a solver whose name the course gives to another. */
export function namesakeNote(solver: string, convention: ConventionId): Message | undefined {
  const { title, means } = CONVENTIONS[convention];
  return means[solver] && msg('solver.namesake', { course: title, ...means[solver] });
}
