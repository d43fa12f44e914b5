import type { Node } from '../core/problem.ts';
import { amount, capitalised, numeral } from '../core/words.ts';
import { worded } from './labels.ts';
import type { Lane } from './lane.ts';

type Name = (node: Node) => string;

export function traceHeadings(lane: Lane): string[] {
  const { kind, frontier, deepenings, lines } = lane.run;
  const node = worded(
    `Cell${{ wavefront: ' taken', stack: ' pushed', walker: '' }[kind]}`,
    lane.board,
  );
  if (!frontier) return ['Step', node, 'Heading'];
  if (lines.length > 1)
    return ['Step', node, ...lines.map(({ label }) => worded(`Queue ${label}`, lane.board))];
  const order = { oldest: 'front first', newest: 'bottom first', lowest: lane.solver.ranks };
  const held = `${capitalised(frontier.label)} (${order[frontier.takes]})`;
  return [
    'Step',
    ...(deepenings ? ['Limit'] : []),
    node,
    ...(lane.depthFirst ? ['Discovered', 'Finished'] : []),
    held,
  ];
}

/** A wavefront has a row 0, for the frontier before anything is taken. */
export function firstRow({ run }: Lane): number {
  return run.kind === 'wavefront' ? 0 : 1;
}

/** One visit, as it stood by step `upTo`. A frontier is cut off after `most` names. */
export function traceRow(
  lane: Lane,
  visit: number,
  upTo: number,
  name: Name,
  most: number,
): string[] {
  const { run } = lane;
  const step = Math.min(lane.stepShownFor(visit), upTo);
  const state = run.stateAt(step);
  const node = lane.visitedIn(visit);
  const limit = run.limitAt ? [amount(run.limitAt(step))] : [];
  const row = [String(visit), ...limit, node === undefined ? '' : name(node)];
  const times = lane.depthFirst?.timesAt(node!, upTo);
  if (times) row.push(String(times.discovered), String(times.finished ?? ''));
  if (state.kind === 'walker') return [...row, state.heading];

  const list = (nextFirst: string[], size: number): string => {
    const all = size > most ? [...nextFirst, `… ${numeral(size - most)} more`] : nextFirst;
    return (run.frontier!.takes === 'newest' ? all.reverse() : all).join(', ');
  };
  if (state.kind === 'stack')
    return [
      ...row,
      list(run.frontier!.nodesAt(step, 0, most).map(name), run.frontier!.sizeAt(step)),
    ];
  const key = (entry: number): string =>
    run.heap ? ` (${amount(run.heap.scoreOf(entry).key)})` : '';
  const waiting = run.lines.map((line) =>
    list(
      line.entriesAt(step, 0, most).map((entry) => name(line.nodeOf(entry)) + key(entry)),
      line.sizeAt(step),
    ),
  );
  return [...row, ...waiting];
}
