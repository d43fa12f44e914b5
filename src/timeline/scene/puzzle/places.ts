// Where the small boards of a puzzle's search are drawn.
import type { Node } from '../../../core/problem.ts';
import type { Lane } from '../../lane.ts';

export const ROOM = { width: 440, height: 250 };
const ACROSS = 5;
const ROWS = 2;

export interface Place {
  readonly node: Node;
  readonly role: 'earlier' | 'current' | 'neighbour' | 'goal' | 'path';
  readonly x: number;
  readonly y: number;
  readonly side: number;
  /** The place that a line joins it to, and how many moves that line stands for if more than one. */
  readonly from?: Place;
  readonly skipped?: number;
}

export function placesAt(lane: Lane, step: number): Place[] {
  const { board, options } = lane;
  const { node, event, outcome } = lane.stateAt(step);
  if (event === 'found') return alongPath(outcome!.path);
  return aroundBoard(
    node,
    lane.pathTo(node, step),
    board.neighbours(node, options.order),
    board.goals[0],
  );
}

/** `path` is the way to the current board. The start is shown on its left, and the goal on its right. */
function aroundBoard(
  node: Node,
  path: readonly Node[],
  neighbours: readonly Node[],
  goal: Node,
): Place[] {
  const moves = path.length - 1;
  const start: Place | undefined =
    moves > 0 ? { node: path[0], role: 'earlier', x: 52, y: 68, side: 66 } : undefined;
  const current: Place = {
    node,
    role: 'current',
    x: 220,
    y: 68,
    side: 92,
    from: start,
    skipped: moves > 1 ? moves : undefined,
  };
  return [
    ...(start ? [start] : []),
    current,
    ...neighbours.map((next, i): Place => {
      const x = current.x + (i - (neighbours.length - 1) / 2) * 110;
      return { node: next, role: 'neighbour', x, y: 191, side: 76, from: current };
    }),
    { node: goal, role: 'goal', x: 388, y: 68, side: 66 },
  ];
}

/** In rows, like words. A long path shows its first boards and its last. */
function alongPath(path: readonly Node[]): Place[] {
  const shown =
    path.length > ACROSS * ROWS ? [...path.slice(0, ACROSS * ROWS - 1), path.at(-1)!] : path;
  const places: Place[] = [];
  shown.forEach((node, i) => {
    const from = i % ACROSS > 0 ? places[i - 1] : undefined;
    const skipped = node === path[i] ? undefined : path.length - i;
    const [x, y] = [
      35 + (i % ACROSS) * 92.5,
      shown.length > ACROSS ? 62 + Math.floor(i / ACROSS) * 110 : 115,
    ];
    places.push({ node, role: 'path', x, y, side: 66, from, skipped });
  });
  return places;
}
