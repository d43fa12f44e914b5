// What sentences ask about the steps of a visit.
import type { Node } from '../../core/problem.ts';
import type { SearchEvent, State } from '../../core/state.ts';
import { allOf, type ListValue } from '../../locales/message.ts';
import { msg } from '../../locales/solvers.ts';

const MOST_LISTED = 5;

export function withEvent<S extends State>(steps: readonly S[], event: SearchEvent): S[] {
  return steps.filter((step) => step.event === event);
}

/** The neighbours that these steps looked at with this event. By default, those that were added. */
export function neighboursIn(steps: readonly State[], event: SearchEvent = 'add'): Node[] {
  return withEvent(steps, event).map((step) => step.neighbour ?? step.node);
}

/** The values `nodes` and `count`. A long list ends with how many more there are. */
export function listed(nodes: readonly Node[]): { nodes: ListValue; count: number } {
  const count = nodes.length;
  const shown = nodes.slice(0, count > MOST_LISTED ? 2 : count).map((node) => ({ node }));
  const more = count > MOST_LISTED ? [msg('step.more', { count: count - 2 })] : [];
  return { nodes: allOf([...shown, ...more]), count };
}

/** The values `count`, `first` and `top`: how many nodes were popped, the first, and the top after the last. */
export function popsIn(
  steps: readonly State[],
): { count: number; first: { node: Node }; top: { node: Node } } | undefined {
  const pops = withEvent(steps, 'pop');
  if (pops.length === 0) return undefined;
  return {
    count: pops.length,
    first: { node: pops[0].neighbour! },
    top: { node: pops.at(-1)!.node },
  };
}
