import type { Node } from '../core/problem.ts';
import type { Run } from '../core/run.ts';
import { cellName, type Naming } from '../worlds/cell-names.ts';
import type { Puzzle } from '../worlds/puzzle/puzzle.ts';
import { hasCells, type World } from '../worlds/world.ts';

export type Namer = (node: Node) => string;

/** What a student writes for a node. */
export function namerFor(board: World, run: Run, naming?: Naming): Namer {
  if (hasCells(board)) return (node) => cellName(board.point(node), naming);
  return board.kind === 'puzzle' ? bySlides(board, run) : board.name;
}

/** A board is too long to write, so it goes by the slides that first reached it, as in S-5-8. */
function bySlides(puzzle: Puzzle, run: Run): Namer {
  const names = new Map([[puzzle.start, 'S']]);
  if (run.queues.length > 1 && !puzzle.isGoal(puzzle.start)) names.set(puzzle.goals[0], 'G');
  let step = 0;
  return (wanted) => {
    for (; !names.has(wanted) && step < run.now; step++) {
      const node = run.neighbourAt(step) ?? run.nodeAt(step);
      const event = run.eventAt(step);
      if (names.has(node) || (event !== 'add' && event !== 'push')) continue;
      const from = event === 'add' ? run.nodeAt(step) : run.frontier!.nodesAt(step, 1, 2)[0];
      names.set(node, `${names.get(from)}-${puzzle.tileMoved(from, node)}`);
    }
    return names.get(wanted)!;
  };
}
