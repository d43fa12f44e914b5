// Mistakes with rows and columns.
import { HeapObject, type Datum } from '../../programs/heap-object.ts';
import { pathIn } from './answer.ts';
import type { OrderReader } from './orders.ts';
import { isPath, type Finding } from './result-mistakes.ts';
import { lineAt, touchesOf } from './touches.ts';
import type { Trial } from './trial.ts';
import { pairIn } from './values.ts';

/** The search's first look is beside the cell whose row and column are those of the start, swapped. */
export function readsSwapped(trial: Trial, reader: OrderReader): boolean {
  const [first] = reader.inSearch(trial, touchesOf(trial).cellReads);
  if (!first) return false;
  const [row, column] = trial.model.cellOf(trial.model.start);
  const away = (one: number, other: number): number =>
    Math.abs(first.row - one) + Math.abs(first.column - other);
  return away(column, row) <= 1 && away(row, column) > 1;
}

export function returnsSwapped({ model, execution }: Trial): boolean {
  const read = (isSwapped: boolean): boolean =>
    isPath(pathIn(execution.frames[0].result, execution.end, model, isSwapped), model);
  return read(true) && !read(false);
}

/** Python reads `maze[-1]` as the last row, and JavaScript reads it as `undefined`. */
export function pastBorder(trial: Trial, onTree: Trial, isPython: boolean): Finding | undefined {
  const { model, execution } = trial;
  const { ending, end, frames, objects } = execution;
  const cellIn = (key: Datum): number[] | undefined =>
    typeof key === 'string' ? key.match(/-?\d+/g)?.map(Number) : pairIn(key, end);
  const isOutside = ([row, column]: readonly number[]): boolean =>
    Math.min(row, column) < 0 || row >= model.height || column >= model.width;

  const { result } = frames[0];
  const returned = result instanceof HeapObject ? result.itemsAt(end) : [];
  const entered = [
    ...[...objects.values()].flatMap(({ born, writes }) =>
      writes.filter(({ time }) => time > born),
    ),
    ...returned.map((key) => ({ key, time: undefined })),
  ].find(({ key }) => cellIn(key)?.length === 2 && isOutside(cellIn(key)!));
  if (entered) {
    const wraps = isPython && cellIn(entered.key)!.some((part) => part < 0);
    return { mistake: wraps ? 'negative-index' : 'off-board', time: entered.time };
  }

  // A read that fails is not in the trace, but its line is one that reads the maze.
  if (ending.kind !== 'error' || !/IndexError|of undefined/.test(ending.name + ending.message))
    return undefined;
  const readsMaze = (each: Trial): boolean =>
    touchesOf(each).cellReads.some(({ time }) => lineAt(each.execution, time) === ending.line);
  if (![trial, onTree].some(readsMaze)) return undefined;
  const wrapped = touchesOf(trial).cellReads.find(({ row, column }) => Math.min(row, column) < -1);
  return wrapped ? { mistake: 'negative-index', time: wrapped.time } : { mistake: 'off-board' };
}
