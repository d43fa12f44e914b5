import { View } from './runs/view.ts';
import type { State } from './state.ts';
import { amount } from './words.ts';

/** One readable line a state, such as `add B1 | queue: B1`. */
export function transcript(states: Iterable<State>): string {
  return Array.from(states, transcriptLine).join('\n');
}

export function transcriptLine(state: State): string {
  const label = View.runOf(state).frontier?.label;
  const { event, node, neighbour, frontier, priorities, stack, heading, wall, outcome } =
    state.toJSON();
  const field = (name: string, values: string[]): string => [`${name}:`, ...values].join(' ');

  const waiting = priorities?.map((key, i) => `${frontier![i]}=${amount(key)}`) ?? frontier;
  const parts = [`${event} ${neighbour ?? node}`];
  if (outcome?.result === 'found') parts.push(field('route', outcome.path));
  else if (label) parts.push(field(label, waiting ?? stack ?? []));
  else if (heading) parts.push(field('heading', [heading]));
  if (wall) parts.push(field('wall', [wall]));
  return parts.join(' | ');
}
