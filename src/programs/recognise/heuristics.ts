import type { Node } from '../../core/problem.ts';
import { numberOf, type Time } from '../heap-object.ts';
import type { Walk } from './check.ts';
import type { ProgramIndex } from './program.ts';
import { firstVisitOf } from './sources/source.ts';
import type { Stored } from './stored.ts';
import { recordOf } from './values.ts';

export type Heuristic = (node: Node) => number | undefined;

/** Numbers for each node that the search consulted and never changed: a table, or a function's results. */
export function heuristicsIn(walk: Walk, { tables }: Stored, program: ProgramIndex): Heuristic[] {
  const { source, board, order } = walk;
  const from = firstVisitOf(source);
  const during = (time: Time): boolean => time > from && time <= source.end;
  const constant = tables
    .filter(({ isColumn }) => !isColumn)
    .filter(({ object }) => !object || program.readsOf(object).some(({ time }) => during(time)))
    .filter(
      ({ object, writes }) =>
        (!object || object !== board.object) && writes.every(({ time }) => time <= from),
    )
    .map(({ writes }) => new Map(writes.map(({ node, value }) => [node, numberOf(value)])));

  const results = program.functions.flatMap((all) => {
    const calls = all.filter(({ called }) => during(called));
    if (
      all.includes(source.frame) ||
      calls.length === 0 ||
      calls.some(({ result }) => numberOf(result) === undefined)
    )
      return [];
    const records = calls.map(({ parameters, began }) => recordOf(parameters, began));
    return board.locators(records[0], calls[0].began).flatMap(({ find }) => {
      const values = new Map<Node | undefined, number | undefined>();
      const isFunctionOfNode = calls.every(({ result, began }, i) => {
        const node = find(records[i], began);
        if (!values.has(node)) values.set(node, numberOf(result));
        return values.get(node) === numberOf(result);
      });
      return isFunctionOfNode ? [values] : [];
    });
  });
  return (
    [...constant, ...results]
      .filter((values) => order.slice(2).every((node) => values.get(node) !== undefined))
      .filter(
        (values) =>
          [...values.values()].some(Boolean) &&
          [...values.values()].every((value) => !(value! < 0)),
      )
      // On a maze, numbers that hardly differ are its walls or its costs.
      .filter((values) => !board.width || new Set(values.values()).size > 2)
      .map((values) => (node) => values.get(node))
  );
}
