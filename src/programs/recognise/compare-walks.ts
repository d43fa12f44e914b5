// Chooses between readings of the same part of a program.
import type { Walk } from './check.ts';
import type { Choice } from './sources/cursors.ts';
import { beginsVisit, type Source } from './sources/source.ts';
import { isSure } from './verdict.ts';

/** Where two readings fit as well, the frontier that says more of the program comes first. */
const KINDS: Source['kind'][] = ['calls', 'path', 'rings', 'container', 'walker', 'list', 'table'];

/** In a search longer than this, no second cursor fits as well by chance. */
const FEW_NODES = 30;

export function areRivals(one: Walk, other: Walk): boolean {
  const isApart = !one.order.includes(other.order[0]) && !other.order.includes(one.order[0]);
  const haveGrown = [one, other].every((walk) => walk.expanded > 1 && walk.addedBy.some(Boolean));
  const isSameBoard = one.board.object === other.board.object;
  return (
    isApart && haveGrown && isSameBoard && isSure(one) && one.source.kind === other.source.kind
  );
}

/** It may be only a part of the search, such as the next ring. */
function isOdd(walk: Walk): boolean {
  return (
    !isSure(walk) ||
    walk.source.cursor !== undefined ||
    walk.operations.findIndex(beginsVisit) > 1 ||
    walk.idle > 0
  );
}

export function isDoubtful(walk: Walk): boolean {
  // It may have chosen the goal, and stopped before removing it.
  const isCutShort = walk.visits.at(-1)!.isExpanded && new Set(walk.nodes).size > walk.order.length;
  if (walk.source.cursor && walk.expanded >= FEW_NODES) return false;
  if (walk.source.kind === 'walker') return !isSure(walk);
  return (isOdd(walk) || isCutShort) && walk.source.kind !== 'calls';
}

/** Negative if the first explains more of the program. */
export function byFit(one: Walk, other: Walk): number {
  const roots = ({ nodes, addedBy }: Walk): number => nodes.filter((_, i) => !addedBy[i]).length;
  return (
    other.expanded - one.expanded ||
    one.missed - other.missed ||
    one.idle - other.idle ||
    (one.source.cursor?.misplaced ?? 0) - (other.source.cursor?.misplaced ?? 0) ||
    other.order.length - one.order.length ||
    (one.board === other.board ? other.nearness - one.nearness : 0) ||
    Number(other.nearness > 0) - Number(one.nearness > 0) ||
    other.moves.detail - one.moves.detail ||
    Number(one.board.isWritten) - Number(other.board.isWritten) ||
    KINDS.indexOf(one.source.kind) - KINDS.indexOf(other.source.kind) ||
    (one.source.kind === 'table' ? 0 : roots(one) - roots(other)) ||
    // A set beside a heap only says what is in it.
    Number(other.source.objects[0]?.isSequence ?? 0) -
      Number(one.source.objects[0]?.isSequence ?? 0)
  );
}

/** Of (row, column) and (column, row), keeps the one near which the program looked. */
export function withoutMirrors(walks: readonly Walk[]): Walk[] {
  const fieldsOf = ({ locator }: Walk): string => String(locator.fields.map(String).sort());
  const isMirror = (walk: Walk, other: Walk): boolean =>
    walk.board.width !== undefined &&
    walk.source === other.source &&
    fieldsOf(walk) === fieldsOf(other);
  return walks.filter(
    (walk) => !walks.some((other) => other.nearness > walk.nearness && isMirror(walk, other)),
  );
}

/** Whether these choices might give a better reading than this one. */
export function couldImprove(choices: readonly Choice[], walk: Walk): boolean {
  const order = [...new Set(choices.map(({ node }) => node))];
  if (walk.source.cursor) return order.length >= walk.expanded;
  if (isOdd(walk)) return order.length >= walk.order.length;
  return order.length === walk.order.length + 1 && walk.order.every((node, i) => node === order[i]);
}
