// Other loops fit a board too, such as one that prints a graph. These tests tell a search from them.
import type { Walk } from './check.ts';
import { methodOf } from './method.ts';
import type { ProgramIndex } from './program.ts';
import { rankingsOf } from './rankings.ts';
import type { Hints } from './recognition.ts';
import { storedBy } from './stored.ts';

export function isSearch(walk: Walk, program: ProgramIndex, hints: Hints): boolean {
  const { source, board, order, visits, addedBy, missed, nearness } = walk;
  const hasLooked = nearness > 0;
  if (hints.board) return hasLooked || addedBy.some(Boolean) || hints.frontier !== undefined;
  // On a maze, a neighbour that was passed over may be a wall that we have drawn as floor.
  if (missed > 0 && (board.width !== undefined || !hasLooked)) return false;

  const branches = addedBy.some((by, entry) => by && by === addedBy[entry - 1]);
  // A walk back along the parents also goes from neighbour to neighbour.
  const isExpanding = visits.some(({ isExpanded, nearLooks }) => isExpanded && nearLooks > 1);
  if (
    board.width !== undefined ? !hasLooked || !(branches || isExpanding) : !hasLooked && !branches
  )
    return false;
  if (order.length === 1) return hasLooked && source.kind !== 'table' && source.entries.length > 1;

  // With no frontier that grew, only the order of distances shows that the loop was a search.
  if (source.kind !== 'table' && addedBy.some(Boolean) && removes(walk)) return true;
  const stored = storedBy(walk, program);
  const { method, takes } = methodOf(walk, stored, rankingsOf(walk, stored, program));
  const isListed = order.every((node, i) => node === i);
  if (source.kind === 'container' && addedBy.some(Boolean) && !isListed) return true;
  const hasTables = stored.distances.length > 0 || stored.parents.length > 0;
  const isOrdered = method !== undefined || takes === 'lowest';
  return (
    isOrdered && visits.length === order.length && (hasTables || source.objects[0]?.isSequence)
  );
}

function removes({ source }: Walk): boolean {
  return (
    source.objects.length !== 1 ||
    source.objects[0].splices.some(({ removed }) => removed.length > 0) ||
    source.objects[0].writes.some(({ value }) => value === undefined)
  );
}
