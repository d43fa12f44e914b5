// Other loops fit a board too, such as one that prints a graph. These tests tell a search from them.
import { countBy } from '../heap-object.ts';
import { OUTSIDE, type Look } from './boards/board.ts';
import { visitAt, type Walk } from './check.ts';
import { methodOf } from './method.ts';
import type { ProgramIndex } from './program.ts';
import { rankingsOf } from './rankings.ts';
import type { Hints } from './recognition.ts';
import { startOf } from './result.ts';
import { beginsVisit } from './sources/source.ts';
import { storedBy } from './stored.ts';
import { isWalker } from './walker.ts';

export function isSearch(walk: Walk, program: ProgramIndex, hints: Hints): boolean {
  const { source, board, addedBy, locator, order } = walk;
  if (changesBoard(walk) || leavesNodesOut(walk, program)) return false;
  const isOneRow = locator.isIndex && order.every((node) => node < board.width!);
  if (isOneRow || (source.kind === 'walker' && !isWalker(walk))) return false;
  if (!hints.board && !(board.width ? obeysMaze(walk) : obeysGraph(walk))) return false;
  const hasFrontier =
    source.kind !== 'table' && (addedBy.some(Boolean) || source.entries.length < 2);
  return hasFrontier || isInOrder(walk, program);
}

const branches = ({ addedBy }: Walk): boolean =>
  addedBy.some((by, entry) => by && by === addedBy[entry - 1]);

/** A program may go through all the edges to find a node's, and so never look that node up. */
function obeysGraph(walk: Walk): boolean {
  return walk.nearness > 0 || (walk.missed === 0 && branches(walk) && walk.expanded > 2);
}

function obeysMaze(walk: Walk): boolean {
  const { moves, missed, expanded, visits } = walk;
  // A neighbour that was passed over may be a wall that we would draw as floor.
  const mayHideWalls = moves.entersWalls || missed > (moves.hasPlainWalls ? expanded / 2 : 0);
  // A walk back along the parents also goes from neighbour to neighbour.
  const looksAround = visits.some(({ isExpanded, nearLooks }) => isExpanded && nearLooks > 1);
  return (
    walk.nearness > 0 && !mayHideWalls && (branches(walk) || looksAround || walk.order.length === 1)
  );
}

/** On a board that is known, a frontier that the program really keeps is drawn however short the search. */
export const isPointedOut = ({ source }: Walk, hints: Hints): boolean =>
  hints.board !== undefined && source.kind !== 'table' && source.kind !== 'list';

/** So short a search could be chance, unless the same code makes a longer one. */
export const isSure = ({ order, source, expanded }: Walk): boolean =>
  order.length > 2 && (expanded > 1 || !source.cursor);

/** With no frontier that grew, only the order of the visits shows that the loop was a search. */
function isInOrder(walk: Walk, program: ProgramIndex): boolean {
  const stored = storedBy(walk, program);
  const { method, takes } = methodOf(walk, stored, rankingsOf(walk, stored, program));
  if (walk.visits.length > walk.order.length) return false;
  const hasManyStarts = walk.source.kind === 'table' && walk.operations.findIndex(beginsVisit) > 1;
  if (hasManyStarts && startOf(walk, stored) === undefined) return false;
  const isAsListed = walk.order.every((node, i) => node === i);

  const isKnown = method !== undefined || stored.distances.length > 0;
  return takes === 'lowest' || (isKnown && !isAsListed && walk.addedBy.some(Boolean));
}

/** A search may mark the cells of its board, but a list that it takes rows from is no board. */
function changesBoard({ board, source, visits }: Walk): boolean {
  const changes = board.object.splices.filter(
    ({ time }) => time > visits[0].time && time <= source.end,
  );
  return (
    source.objects.includes(board.object) ||
    source.entries.some(({ datum }) => datum === board.object && board.nodeObjects.size === 0) ||
    changes.some(({ added }) => added.length !== 1 || typeof added[0] !== 'string')
  );
}

/** Whether the lines that expand its nodes expanded others too, so that it is only a part of the search. */
function leavesNodesOut(walk: Walk, program: ProgramIndex): boolean {
  const { source, board, order, visits } = walk;
  if (source.kind === 'calls' || source.kind === 'path') return false;
  const [from, first, end] = [source.frame.called, visits[0].time, source.end].map((time) =>
    countBy(board.looks, time),
  );
  const lineOf = ({ time }: Look): number => program.stepAt(time).line;
  const isOwn = ({ time, node }: Look): boolean => {
    const current = visitAt(walk, time)?.node ?? OUTSIDE;
    return current !== OUTSIDE && board.isExpanding(current, node);
  };
  const during = board.looks.slice(first, end);
  const lines = new Set(during.filter(isOwn).map(lineOf));
  const visited = new Set(order);
  const isLeftOut = (look: Look): boolean => lines.has(lineOf(look)) && !isOwn(look);
  if (board.width) {
    const isFar = ({ time, node }: Look): boolean => visitAt(walk, time)?.node !== node;
    return source.cursor !== undefined && during.some((look) => isLeftOut(look) && isFar(look));
  }
  const earlier = board.looks
    .slice(from, first)
    .filter(({ node }) => board.mayMove(node, order[0]));
  return [...earlier, ...during].some((look) => !visited.has(look.node) && isLeftOut(look));
}
