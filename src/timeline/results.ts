import { mazeOf } from '../carvers/registry.ts';
import type { RoomGrid } from '../carvers/room-grid.ts';
import { record } from '../core/record.ts';
import type { Outcome } from '../core/state.ts';
import { counted, numeral, total } from '../core/words.ts';
import { bfs } from '../solvers/bfs.ts';
import { worded } from './labels.ts';
import type { Lane } from './lane.ts';

interface Column {
  readonly heading: string;
  readonly values: readonly string[];
}

/** The closing table of a comparison, with a value in each column for each lane. */
export function resultsOf(lanes: readonly Lane[]): Column[] {
  const column = (heading: string, value: (lane: Lane) => string): Column => ({
    heading,
    values: lanes.map(value),
  });
  if (lanes.every((lane) => lane.outcome.result === 'carved')) {
    return [
      column('Route length', (lane) => routeLength(record(bfs(mazeOf(lane.run))).outcome)),
      column('Dead ends', (lane) => numeral(deadEnds(lane))),
      column('Visits', (lane) => numeral(lane.outcome.expanded)),
    ];
  }
  const { board } = lanes[0];
  const cost = column('Cost', ({ outcome }) =>
    outcome.path.length > 0 ? total(outcome.cost) : '',
  );
  const columns = [
    ...(board.goals.length > 0
      ? [
          column('Route length', (lane) =>
            lane.solver.isOwn && lane.outcome.result === 'unreachable'
              ? 'stopped'
              : routeLength(lane.outcome),
          ),
        ]
      : []),
    ...(board.goals.length > 0 && board.isWeighted ? [cost] : []),
    column(worded('Cells visited', board), visited),
  ];
  if (lanes.every((lane) => !lane.run.frontier)) return columns;
  return [
    ...columns,
    column('Largest frontier', ({ run }) =>
      run.frontier ? numeral(run.frontier.peak.size) : 'none',
    ),
  ];
}

function routeLength({ result, moves, path }: Outcome): string {
  if (path.length > 0) return counted(moves, 'move');
  if (result === 'found') return 'not shown';
  return result === 'unreachable' ? 'no route' : result === 'looping' ? 'loops' : 'gave up';
}

function visited(lane: Lane): string {
  const { expanded } = lane.outcome;
  const different = lane.differentNodesBy(lane.lastStep) - (lane.visitCount - expanded);
  return numeral(different) + (different === expanded ? '' : ` (${numeral(expanded)} visits)`);
}

function deadEnds({ run, board }: Lane): number {
  const maze = mazeOf(run);
  return (board as RoomGrid).rooms.filter((room) => maze.neighbours(room).length === 1).length;
}
