import { StateView } from './state-view.ts';
import type { State } from './state.ts';

/** One state for each visit: a wavefront's last, when the neighbours have joined, and otherwise the first. */
export function visits<S extends State>(states: Iterable<S>): S[] {
  const kept: S[] = [];
  for (const state of states) {
    const begun = StateView.runOf(state).visits;
    if (begun.countUpTo(state.index) > begun.countUpTo(state.index - 1)) kept.push(state);
    else if (state.kind === 'wavefront' && state.neighbour !== undefined && kept.length > 0)
      kept[kept.length - 1] = state;
  }
  return kept;
}
