import type { HeapObject, Time } from '../../heap-object.ts';
import type { ProgramIndex } from '../program.ts';
import { groupBy, isObject, keysOf } from '../values.ts';
import { adjacenciesOf, linkedAdjacencies, withLabels } from './adjacency.ts';
import type { Board } from './board.ts';
import { GraphBoard } from './graph-board.ts';
import { MazeBoard } from './maze-board.ts';
import { symbolGridOf } from './symbol-grid.ts';

/** Of the objects that could be the board, only so many are tried: those that were read most. */
const MOST_OBJECTS = 12;
const MOST_LABEL_LISTS = 30;

/** Every reading of the program's objects as a board, as they were at a time. */
export function findBoards(program: ProgramIndex, time: Time): Board[] {
  const held = program.objectsAt(time);
  const objects = held
    .filter((object) => mayBeBoard(object, time))
    .sort((one, other) => program.readsOf(other).length - program.readsOf(one).length)
    .slice(0, MOST_OBJECTS);
  const grids = objects.flatMap((object) => symbolGridOf(object, time) ?? []);
  const adjacencies = [
    ...objects.flatMap((object) => adjacenciesOf(object, time)),
    ...classesOf(program, time).flatMap((members) => linkedAdjacencies(members, time)),
  ];
  const named = held.slice(0, MOST_LABEL_LISTS);
  const labelled = adjacencies.flatMap((each) =>
    named.flatMap((list) => withLabels(each, list, time)),
  );
  return [
    ...grids.map((grid) => new MazeBoard(grid, program, time)),
    ...[...adjacencies, ...labelled].map((adjacency) => new GraphBoard(adjacency, program, time)),
  ];
}

/** It holds rows, or is keyed by cells. */
export function mayBeBoard(object: HeapObject, time: Time): boolean {
  if (object.kind === 'set' || (object.kind === 'object' && object.type !== 'Object')) return false;
  if (!object.isSequence)
    return object.entriesAt(time).some(([key, value]) => isObject(key) || isObject(value));
  return object.itemsAt(time).some((row) => isObject(row) || (typeof row === 'string' && row[1]));
}

/** The objects of each class. Object literals are of one class if their first field is the same. */
function classesOf({ execution }: ProgramIndex, time: Time): HeapObject[][] {
  const objects = [...execution.objects.values()].filter(
    ({ kind, born }) => (kind === 'object' || kind === 'map') && born <= time,
  );
  const classes = groupBy(objects, (object) => `${object.type} ${keysOf(object, time)[0]}`);
  return [...classes.values()].filter((members) => members.length > 1);
}
