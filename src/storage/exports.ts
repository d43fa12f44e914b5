// A maze in the formats that other programs read.
import { attempt, InputError } from '../core/input-error.ts';
import type { Node } from '../core/problem.ts';
import { importBoard } from '../importers/index.ts';
import { inOrder, type Message } from '../locales/message.ts';
import { msg } from '../locales/storage.ts';
import { restyled } from '../worlds/maze/grid-edits.ts';
import { FLOOR, WALL } from '../worlds/maze/cells.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import { WRITERS, type Writer, type WriterId } from './maze-writers.ts';

/** The text, and a note on whatever of the board it cannot hold. */
export function exportMaze(board: Grid, id: WriterId): { text: string; notes: Message[] } {
  const { holds, lines }: Writer = WRITERS[id];
  const grid = holds.includes('thin walls') ? board : restyled(board, 'block');
  const ends = [grid.start, ...grid.goals];
  const rows = lines(grid);
  const statements = holds.includes('ends')
    ? [
        ...(id === 'matrix' ? ['1 = wall'] : []),
        ...ends.map((node, i) => `${i ? 'goal' : 'start'} ${grid.name(node)}`),
      ]
    : [];
  // Lines are added only where the rows alone would be read as something else, or with a question.
  if (statements.length > 0 && !isReadAs(rows.join('\n'), grid)) {
    const unmarked = rows.map((row) => row.replace(/[SG]/g, id === 'thin' ? ' ' : '.'));
    rows.splice(0, rows.length, ...unmarked, '', ...statements);
  }
  const losesCosts = holds.includes('costs')
    ? ends.some((node) => grid.terrain(node) > FLOOR) && grid.isRough
    : grid.isRough;
  const goals = inOrder(grid.goals.slice(0, 9).map(grid.name));
  const notes = [
    grid !== board && msg('mazeExport.thinWallsLost'),
    losesCosts && msg(holds.includes('costs') ? 'mazeExport.endCostsLost' : 'mazeExport.costsLost'),
    !holds.includes('water') && grid.hasWater && msg('mazeExport.waterLost'),
    !holds.includes('ends') && msg('mazeExport.endsLost', { start: grid.name(grid.start), goals }),
    grid.hasDiagonals && msg('mazeExport.diagonalsLost'),
  ].filter((note) => note !== false);
  return { text: `${rows.join('\n')}\n`, notes };
}

function isReadAs(text: string, grid: Grid): boolean {
  const reading = attempt(() => importBoard(text));
  if (reading instanceof InputError || reading.board.kind !== grid.kind) return false;
  const read = reading.board;
  const summary = ({ width, height, start, goals }: Grid): string =>
    String([width, height, start, ...goals.toSorted((a, b) => a - b)]);
  const isAlike = (terrain: number, node: Node): boolean =>
    (terrain === WALL) === grid.isWall(node);
  return summary(read) === summary(grid) && read.copyCells().terrain.every(isAlike);
}
