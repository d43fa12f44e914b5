// A program may expand its start before its loop, as in `queue += graph[start]`, and never put the start in its frontier.
import type { Node } from '../../core/problem.ts';
import { countBy, type Time } from '../heap-object.ts';
import { OUTSIDE, type Board, type Locator } from './boards/board.ts';
import { checkWalk, type Walk } from './check.ts';
import { openingOf, type Opening } from './opening.ts';
import type { ProgramIndex } from './program.ts';
import { firstVisitOf, type Operation, type Source } from './sources/source.ts';

interface Candidate {
  readonly start: Node;
  /** When the program begins to expand it. */
  readonly time: Time;
  fits?(walk: Walk): boolean;
}

/** A cell has no more neighbours than this. */
const AROUND = 8;

/** Reads a source as a search from its true start. Undefined if it is none, or if two starts fit. */
export function walkFromStart(
  source: Source,
  board: Board,
  locator: Locator,
  program: ProgramIndex,
): Walk | undefined {
  const opening = openingOf(source, board, locator, program);
  const candidates = !opening
    ? []
    : board.width
      ? inMaze(opening, board, board.width)
      : inGraph(opening, board, source);
  const walks = candidates.flatMap((candidate) => {
    const walk = checkWalk(withStart(source, candidate), board, locator);
    // The first call may mark the other neighbours, or find the goal.
    const isAdded = (node: Node): boolean => source.kind === 'calls' || opening!.nodes.has(node);
    const isWhole = walk?.moves.neighbours(candidate.start).every(isAdded);
    return walk && isWhole && candidate.fits?.(walk) !== false ? [walk] : [];
  });
  if (walks.length === 0 && !source.needsStart) return checkWalk(source, board, locator);
  return walks.length === 1 ? walks[0] : undefined;
}

/** The start is the node whose edges were read last, if those edges are what was added. */
function inGraph({ nodes, looks, time }: Opening, board: Board, { kind }: Source): Candidate[] {
  // Several nodes are not another's neighbours by chance. One may be, as after a loop that prints the graph.
  const isTelling = nodes.size > 1 && kind !== 'calls';
  const look = isTelling ? board.looks[countBy(board.looks, time) - 1] : looks.at(-1);
  if (!look || (nodes.size === 1 && nodes.has(look.node))) return [];
  if (![...nodes].every((node) => node === OUTSIDE || board.mayMove(look.node, node))) return [];
  return [{ start: look.node, time: look.time }];
}

/** The start is the cell around which the program looked. A scan of the maze looks further away too. */
function inMaze(
  { nodes, looks, laterLooks, time }: Opening,
  board: Board,
  width: number,
): Candidate[] {
  const inside = [...nodes].filter((node) => node !== OUTSIDE);
  if (inside.length === 0 || inside.length > AROUND) return [];
  const cellsAt = (node: Node, steps: readonly number[]): Node[] =>
    steps
      .map((step) => node + step)
      .filter((cell) => cell >= 0 && cell < board.size && board.mayMove(node, cell));
  const sides = [-width, 1, width, -1];
  const around = cellsAt(inside[0], [...sides, -width - 1, 1 - width, width - 1, width + 1]);

  return around.flatMap((start): Candidate[] => {
    const isNear = (node: Node): boolean => board.mayMove(start, node);
    if (!inside.every(isNear) || !looks.every(({ node }) => isNear(node))) return [];
    const far = laterLooks.findIndex(({ node }) => !isNear(node));
    const near = [...looks, ...laterLooks.slice(0, far < 0 ? undefined : far)];
    const looked = new Set(near.map(({ node }) => node));
    const isTried = (cell: Node): boolean => looked.has(cell) || nodes.has(cell);
    if (cellsAt(start, sides).filter(isTried).length < 2) return [];

    const fits = ({ nodes: all, addedBy, moves, source, visits }: Walk): boolean => {
      const steps = addedBy.flatMap((by, i) => (by && all[i] !== OUTSIDE ? all[i] - by.node : []));
      const addsWalls = all.some((node) => node === OUTSIDE || !moves.isOpen(node));
      // A call that finds the goal ends the loop over the start's neighbours.
      const isCutShort = source.kind === 'calls' && !visits.at(-1)!.isExpanded;
      return (
        (addsWalls || inside.every((node) => looked.has(node))) &&
        (isCutShort || cellsAt(start, [...new Set(steps)]).every(isTried))
      );
    };
    return [{ start, time: Math.min(time, looks[0]?.time ?? time), fits }];
  });
}

/** Gives the start a visit, which begins just before the program expands it. */
function withStart(source: Source, { start, time: expanded }: Candidate): Source {
  const [time, entry] = [expanded - 1, source.entries.length];
  const direct = (event: Operation['event'], at = time): Operation => ({
    time: at,
    event,
    entry,
    isDirect: true,
  });
  const own = source.operations.map((operation) => ({ ...operation, isStart: false }));
  const hasReturned = own.length === 2 * source.entries.length;
  return {
    ...source,
    entries: [...source.entries, { datum: null, time, node: start }],
    operations:
      source.kind === 'calls'
        ? [direct('push'), ...own, ...(hasReturned ? [direct('pop', own.at(-1)!.time)] : [])]
        : [direct('add'), direct('take'), ...own],
    loopBegins: firstVisitOf(source),
  };
}
