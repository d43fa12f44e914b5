// Says what a program did in one visit.
import type { Node } from '../../core/problem.ts';
import { amount } from '../../core/words.ts';
import type { Message, Values } from '../../locales/message.ts';
import { msg } from '../../locales/program-player.ts';
import type { Time } from '../../programs/heap-object.ts';
import type { ProgramLanguage } from '../../programs/job.ts';
import { listed } from '../../solvers/common/steps.ts';
import { writeValue } from './notation.ts';
import type { ProgramRun } from './program-run.ts';
import { loweredSince } from './program-state.ts';
import { code, frontierValues, nodesOf } from './sentences.ts';

/** In characters. */
const KEY_ROOM = 16;

/** The steps after one, up to and including another, of which one began a visit. */
export function explainVisit(
  program: ProgramRun,
  after: number,
  upTo: number,
  language: ProgramLanguage,
): Message[] {
  const changes = program.changesBetween(after, upTo);
  const begun = changes.findLastIndex(({ event }) => event === 'take' || event === 'push');
  const { event, node, time, isDirect } = changes[begun];
  const { run } = program;
  const stepBefore = run.visits.get(run.visits.countUpTo(upTo) - 1) - 1;
  const was = run.statusAt(node, stepBefore);
  const values: Values = { ...frontierValues(program), node: { node }, was };

  const left = nodesOf(changes.slice(0, begun), event === 'push' ? 'pop' : 'drop');
  const before = left.length > 0 ? [msg('traced.visit.left', { event, ...listed(left) })] : [];
  if (event === 'push' && isDirect) return [msg('traced.visit.direct', values)];
  if (event === 'push')
    return [...before, msg(values.isWalker ? 'traced.visit.move' : 'traced.visit.push', values)];

  const work = changes.slice(begun);
  const added = nodesOf(work, 'add');
  const distanceOf = (each: Node, step: number): number => run.distanceAt(each, step) ?? Infinity;
  // A node's first distance goes without saying when it is added or taken.
  const measured = nodesOf(work, 'distance').filter((each) => {
    const old = distanceOf(each, stepBefore);
    const isFirst = old === Infinity && (each === node || added.includes(each));
    return !isFirst && old !== distanceOf(each, upTo);
  });
  const told = new Set([...added, ...measured]);
  const ranked = nodesOf(work, 'priority').filter((each) => !told.has(each));
  const value = measured.length === 1 ? amount(distanceOf(measured[0], upTo)) : undefined;
  const lowered = explainLowered(program, time, upTo, [...told, ...ranked], language);
  return [
    ...before,
    msg(isDirect ? 'traced.visit.direct' : 'traced.visit.take', values),
    ...(added.length > 0 || measured.length + ranked.length + lowered.length === 0
      ? [msg('traced.visit.added', listed(added))]
      : []),
    ...(measured.length > 0 ? [msg('traced.visit.distances', { ...listed(measured), value })] : []),
    ...(ranked.length > 0 ? [msg('traced.visit.priorities', listed(ranked))] : []),
    ...lowered,
  ];
}

/** Numbers that are not right as distances are not on the board, so a change to one is told in the program's own names. */
function explainLowered(
  program: ProgramRun,
  since: Time,
  step: number,
  told: readonly Node[],
  language: ProgramLanguage,
): Message[] {
  const { board, execution } = program;
  // A cell's key cannot be matched by its name.
  if (told.length > 0 && board.kind !== 'graph') return [];
  const moment = program.momentAt(step);
  const names = new Set(told.map((node) => board.name(node)));
  const [first, ...others] = loweredSince(execution, moment, since).filter(
    ({ key }) => told.length === 0 || (typeof key !== 'object' && !names.has(String(key))),
  );
  if (!first) return [];
  const entry = code(`${first.name}[${writeValue(first.key, moment.time, language, KEY_ROOM)}]`);
  return [msg('traced.visit.lowered', { entry, value: amount(first.value), more: others.length })];
}
