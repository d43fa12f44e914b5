import type { Node } from '../core/problem.ts';
import type { Place } from '../storage/scenario.ts';
import type { Lane } from './lane.ts';
import { placeOfStep } from './timeline.ts';

/** A node's visit, or failing any visit, the step that first saw it. `now` is the beat on show. */
export function placeOfNode(lane: Lane, node: Node, now: number): Place | undefined {
  // Choosing the current node again moves on to its later visits.
  const after = lane.isVisitTo(node, now) ? now : 0;
  const beat = lane.beatVisiting(node, after) ?? lane.beatVisiting(node);
  if (beat !== undefined) return { beat, offset: 0 };

  const seen = lane.firstStepWhere((step) => lane.run.neighbourAt(step) === node);
  return seen === undefined ? undefined : placeOfStep(lane, seen);
}
