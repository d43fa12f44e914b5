import type { Run } from './runs/run.ts';
import { View } from './runs/view.ts';
import type { State } from './state.ts';
import { amount } from './words.ts';

/** A longer frontier is abbreviated, or a transcript would grow with steps times frontier. */
const LONGEST_IN_FULL = 100;
const KEPT_WHEN_ABBREVIATED = 10;

/** One readable line a state, such as `add B1 | queue: B1`. */
export function transcript(states: Iterable<State>): string {
  let text = '';
  // Appending throws once a string can hold no more. An array of lines would run out of memory first.
  for (const state of states) text += (text && '\n') + transcriptLine(state);
  return text;
}

export function transcriptLine(state: State): string {
  const run = View.runOf(state);
  const { event, index: step } = state;
  const name = (node: number): string => run.problem.name(node);
  const field = (label: string, values: string[]): string => [`${label}:`, ...values].join(' ');

  const parts = [`${event} ${name(run.neighbourAt(step) ?? run.nodeAt(step))}`];
  if (event === 'found') parts.push(field('route', run.outcome!.path.map(name)));
  else if (run.frontier) parts.push(field(run.frontier.label, frontierWords(run, step)));
  else if (state.kind === 'walker') parts.push(field('heading', [state.heading]));
  if (state.kind === 'walker' && state.wall) parts.push(field('wall', [state.wall]));
  return parts.join(' | ');
}

function frontierWords({ frontier, heap, problem }: Run, step: number): string[] {
  const size = frontier!.sizeAt(step);
  const shown = size > LONGEST_IN_FULL ? KEPT_WHEN_ABBREVIATED : size;
  const words = heap
    ? heap
        .entriesAt(step, 0, shown)
        .map((entry) => `${problem.name(heap.nodeOf(entry))}=${amount(heap.scoreOf(entry).key)}`)
    : frontier!.nodesAt(step, 0, shown).map((node) => problem.name(node));
  if (shown < size) words.push(`(${size - shown} more)`);
  // Any stack is written bottom first, though a frontier is listed in the order it will be taken.
  return frontier!.takes === 'newest' ? words.reverse() : words;
}
