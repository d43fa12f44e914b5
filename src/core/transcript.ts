import { View } from './runs/view.ts';
import type { State } from './state.ts';
import { amount } from './words.ts';

/** One readable line a state, such as `add B1 | queue: B1`. */
export function transcript(states: Iterable<State>): string {
  return Array.from(states, transcriptLine).join('\n');
}

export function transcriptLine(state: State): string {
  const { label, takes } = View.runOf(state).frontier ?? {};
  const { event, node, neighbour, frontier, priorities, stack, heading, wall, outcome } =
    state.toJSON();
  const field = (name: string, values: string[]): string => [`${name}:`, ...values].join(' ');

  const waiting = priorities?.map((key, i) => `${frontier![i]}=${amount(key)}`) ?? frontier;
  // Any stack is written bottom first, though a frontier is listed in the order it will be taken.
  if (takes === 'newest') waiting?.reverse();
  const parts = [`${event} ${neighbour ?? node}`];
  if (outcome?.result === 'found') parts.push(field('route', outcome.path));
  else if (label) parts.push(field(label, waiting ?? stack ?? []));
  else if (heading) parts.push(field('heading', [heading]));
  if (wall) parts.push(field('wall', [wall]));
  return parts.join(' | ');
}
