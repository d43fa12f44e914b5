// Says where a program's visits first differ from our solver's, and whether that matters.
import { compareCosts } from '../../core/costs.ts';
import type { Node } from '../../core/problem.ts';
import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/program-player.ts';
import type { RecognisedSearch } from '../../programs/recognise/recognition.ts';
import { firstDifference } from '../landmarks.ts';
import type { Lane } from '../lane.ts';
import { agreement, agreesWhenGuided, neverDiffers, visitsFromStart } from './agreement.ts';

export interface Difference {
  /** The first visit that is not the same in both, if there is one. */
  readonly beat?: number;
  readonly text: readonly Message[];
}

export function findDifference(search: RecognisedSearch, theirs: Lane, ours: Lane): Difference {
  const solver = ours.solver.shortTitle;
  const count = Math.min(theirs.visitCount, ours.visitCount);
  const beat = firstDifference([theirs, ours]);
  if (beat !== undefined) {
    const [yours, other] = [theirs, ours].map((lane) => ({ node: lane.visitedIn(beat)! }));
    const where = msg('difference.at', { visit: beat, solver, yours, ours: other });
    return { beat, text: [where, ...reasonFor(search, ours, beat, yours.node)] };
  }
  if (theirs.visitCount === ours.visitCount)
    return { text: [msg('difference.none', { solver, count, world: ours.board.kind })] };

  const isShorter = theirs.visitCount === count;
  const node = { node: (isShorter ? ours : theirs).visitedIn(count + 1)! };
  const isOnlyGoal = ours.visitCount === count + 1 && ours.board.isGoal(node.node);
  if (isOnlyGoal) return { text: [msg('difference.onlyGoal', { solver, node })] };
  const values = { solver, count, node };
  return {
    beat: count + 1,
    text: [msg(isShorter ? 'difference.stops' : 'difference.goesOn', values)],
  };
}

function reasonFor(search: RecognisedSearch, ours: Lane, beat: number, node: Node): Message[] {
  const [{ board, method }, visits] = [search, visitsFromStart(search)];
  if (neverDiffers(agreement(ours, board, visits), visits)) return [msg('difference.onlyRepeats')];
  if (agreesWhenGuided(ours, board, visits))
    return [msg(ours.layer('priority') ? 'difference.onlyTies' : 'difference.onlyOrder')];
  if (method !== ours.solver.id) return [];
  if (isTie(ours, beat, node)) return [msg('difference.tie')];
  return ours.solver.needs.includes('estimate') ? [msg('difference.heuristic')] : [];
}

/** Whether our solver could as well have taken this node as the one that it took. */
function isTie(ours: Lane, beat: number, node: Node): boolean {
  const { run } = ours;
  const step = ours.firstStepOf(beat) - 1;
  if (run.statusAt(node, step) !== 'waiting' || run.frontier!.takes === 'newest') return false;
  const [one, other] = [node, ours.visitedIn(beat)!].map(
    (each) => ours.layer('priority')?.scoreAt(each, step)?.key ?? run.distanceAt(each, step)!,
  );
  return compareCosts(one, other) === 0;
}
