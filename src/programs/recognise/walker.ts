// A walker keeps no frontier. It adds each cell that it steps on to a list.
import type { Node } from '../../core/problem.ts';
import type { Walk } from './check.ts';
import type { Visit } from './follow-source.ts';
import type { ProgramIndex } from './program.ts';
import { hasShrunk, operationsOf } from './sources/containers.ts';
import { changesTo } from './sources/contents.ts';
import type { Operation, Source } from './sources/source.ts';

/** Each list that grows by one item at a time, as a path that is never popped. */
export function walkerSources(program: ProgramIndex): Source[] {
  return [...program.names.keys()].flatMap((list): Source[] => {
    const { splices } = list;
    const isQueue = program.readsOf(list).some(({ key }) => key === 1);
    if (splices.length < 2 || hasShrunk(list) || isQueue) return [];
    if (splices.some(({ added, removed }) => added.length !== 1 || removed.length > 0)) return [];
    const { entries, operations } = operationsOf(changesTo(list), program);
    const [first, last] = [splices[0].time, splices.at(-1)!.time];
    const { frame } = program.stepAt(first);
    return [
      {
        kind: 'walker',
        name: program.nameOf(list, frame),
        objects: [list],
        frame,
        entries,
        operations: operations.map((each): Operation => ({ ...each, event: 'push' })),
        end: Math.max(last, program.endOfLoop(frame, first, last)),
      },
    ];
  });
}

/** Whether it goes from side to side of its cells, and looks only around the one that it stands on. */
export function isWalker({ visits, board: { width }, nearness }: Walk): boolean {
  const isStep = ({ node }: Visit, i: number): boolean =>
    [1, width].includes(Math.abs(node - visits[i].node));
  const hasLooked = visits.slice(0, -1).every(({ nearLooks }) => nearLooks > 0);
  return width !== undefined && nearness === 1 && hasLooked && visits.slice(1).every(isStep);
}

/** Whether it keeps one hand on the wall, and has had a choice that shows it. */
export function followsWall({ visits, board, moves }: Walk): boolean {
  const { width = 1, size } = board;
  const clockwise = [-width, 1, width, -1];
  const isOpen = (from: Node, to: Node): boolean =>
    to >= 0 && to < size && board.mayMove(from, to) && moves.isOpen(to);
  const turns = visits.slice(1, -1).map(({ node }, i) => {
    const heading = clockwise.indexOf(node - visits[i].node);
    const next = (turn: number): Node => node + clockwise[(heading + turn) % 4];
    const open = [1, 0, 3].filter((turn) => isOpen(node, next(turn))).map(next);
    return { open: open.length > 0 ? open : [next(2)], to: visits[i + 2].node };
  });
  const keepsTo = (side: number): boolean => turns.every(({ open, to }) => open.at(side) === to);
  return turns.some(({ open }) => open.length > 1) && (keepsTo(0) || keepsTo(-1));
}
