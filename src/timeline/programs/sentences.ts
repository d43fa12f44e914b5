// Says what a program did in one step.
import type { Node } from '../../core/problem.ts';
import { amount } from '../../core/words.ts';
import { allOf, type Message, type Values } from '../../locales/message.ts';
import { msg } from '../../locales/program-player.ts';
import type { Frame } from '../../programs/execution.ts';
import type { Datum } from '../../programs/heap-object.ts';
import type { ProgramLanguage } from '../../programs/job.ts';
import type { SearchChange } from '../../programs/recognise/recognition.ts';
import { listed } from '../../solvers/common/steps.ts';
import { isWalker } from './comparable-solvers.ts';
import { cutShort, writeValue } from './notation.ts';
import type { ProgramMoment, ProgramRun } from './program-run.ts';
import { calleeAt, isCode, outputBetween, scopesAt, writeCall } from './program-state.ts';
import { endsCall, givesValue, leftWaiting } from './returns.ts';
import { isMove } from './search-writer.ts';

/** In characters, for a value or a name inside a sentence. */
const ROOM = 32;
const MOST_NAMED = 3;

export const code = (text: string, room = ROOM): Message =>
  msg('traced.code', { text: cutShort(text, room) });

export function nodesOf(changes: readonly SearchChange[], event: SearchChange['event']): Node[] {
  return [...new Set(changes.filter((each) => each.event === event).map(({ node }) => node))];
}

/** `lines` are those of the source. */
export function explainLine(
  program: ProgramRun,
  step: number,
  language: ProgramLanguage,
  lines: readonly string[],
): Message[] {
  const moment = program.momentAt(step);
  if (moment.isEnd) return explainEnd(program, moment, language);
  if (!moment.line) return [msg('traced.ready')];
  const changes = program.changesBetween(step - 1, step);
  const done =
    changes.length > 0 ? explainChanges(program, step) : explainEffects(program, moment, language);
  if (moment.isPartial || !endsCall(program, moment)) return done;
  const { frame, line } = moment.line;
  const isTold =
    changes.some(({ event }) => event === 'pop') && !givesValue(frame, lines[line - 1] ?? '');
  return isTold ? done : [...done, ...explainReturn(program, step, language, lines)];
}

function explainChanges(program: ProgramRun, step: number): Message[] {
  const moment = program.momentAt(step);
  const changes = program.changesBetween(step - 1, step);
  const { line } = moment.line!;
  const move = changes.find(isMove);
  const stores = changes.filter((change) => !isMove(change));
  if (!move) return [explainStores(stores, line)];
  const own = stores.findLast((each) => each.event === 'priority' && each.node === move.node);
  const values: Values = {
    ...frontierValues(program),
    line,
    node: { node: move.node },
    was: program.run.statusAt(move.node, step - 1),
    isCalled: calleeAt(program.execution, moment) !== undefined,
    hasPriority: own !== undefined,
    priority: own?.event === 'priority' ? amount(own.priority) : undefined,
  };
  if (move.isDirect) return [msg('traced.line.direct', { ...values, event: move.event })];
  if (values.isWalker && move.event === 'push') return [msg('traced.line.move', values)];
  return [msg(`traced.line.${move.event as 'add' | 'take' | 'drop' | 'push' | 'pop'}`, values)];
}

export function frontierValues({ search }: ProgramRun): Values {
  const { name, isCallStack } = search!.frontier;
  return {
    frontier: name ? code(name) : msg('traced.unnamedFrontier'),
    isCallStack,
    isWalker: isWalker(search!),
  };
}

function explainStores(stores: readonly SearchChange[], line: number): Message {
  const last = stores.findLast(({ event }) => event !== 'priority') ?? stores.at(-1)!;
  const nodes = nodesOf(stores, last.event);
  const node = { node: last.node };
  if (nodes.length > 1)
    return msg('traced.line.stores', { line, kind: last.event, ...listed(nodes) });
  if (last.event === 'parent')
    return msg('traced.line.parent', { line, node, parent: { node: last.parent } });
  const value = 'distance' in last ? last.distance : 'priority' in last ? last.priority : 0;
  return msg('traced.line.number', { line, node, kind: last.event, value: amount(value) });
}

/** For a line that leaves the search as it was. */
function explainEffects(
  program: ProgramRun,
  moment: ProgramMoment,
  language: ProgramLanguage,
): Message[] {
  const { execution } = program;
  const { line, after, time: began } = moment.line!;
  const written = (value: Datum): Message =>
    code(writeValue(value, moment.time, language, ROOM), 2 * ROOM);
  const callee = calleeAt(execution, moment);
  if (callee)
    return [msg('traced.line.call', { line, call: code(writeCall(callee, language), 2 * ROOM) })];

  const next = execution.steps[moment.index + 1];
  const printed = outputBetween(execution, began, moment.time, 4 * ROOM);
  const text = printed.text.trim().replace(/\s+/g, ' ');
  const changed = scopesAt(execution, moment, began).flatMap(({ variables }) =>
    variables.filter(({ isChanged }) => isChanged),
  );
  const names = [...new Set(changed.map(({ name }) => name))];

  if (printed.text !== '')
    return [
      msg('traced.line.print', { line, isShown: !printed.isCut && text !== '', text: code(text) }),
    ];
  // The return is told instead.
  if (endsCall(program, moment)) return [];
  if (names.length === 1 && !isCode(changed[0].value)) {
    const [{ name, value, isAssigned }] = changed;
    return [msg('traced.line.set', { line, isAssigned, name: code(name), value: written(value) })];
  }
  if (names.length > 0) {
    const shown = names.slice(0, names.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
    const more = names.length - shown.length;
    const all = [
      ...shown.map((name) => code(name)),
      ...(more ? [msg('traced.more', { more })] : []),
    ];
    const areCode = changed.every(({ value }) => isCode(value));
    return [msg('traced.line.change', { line, areCode, names: allOf(all) })];
  }
  return [
    after
      ? msg('traced.line.resume', { line, name: code(after.name) })
      : msg('traced.line.plain', { line }),
    ...(next && next.line !== line ? [msg('traced.line.next', { line: next.line })] : []),
  ];
}

function explainReturn(
  program: ProgramRun,
  step: number,
  language: ProgramLanguage,
  lines: readonly string[],
): Message[] {
  const moment = program.momentAt(step);
  const { line, frame } = moment.line!;
  const value = code(writeValue(frame.result ?? null, moment.time, language, ROOM), 2 * ROOM);
  const hasValue = givesValue(frame, lines[line - 1] ?? '');
  return [
    msg('traced.line.return', { line, name: code(frame.name), hasValue, value }),
    ...explainWaiting(program, frame, step),
  ];
}

function explainWaiting(program: ProgramRun, frame: Frame, step: number): Message[] {
  const nodes = leftWaiting(program, frame, step);
  if (nodes.length === 0) return [];
  return [msg('traced.waiting', { ...frontierValues(program), ...listed(nodes) })];
}

function explainEnd(
  program: ProgramRun,
  moment: ProgramMoment,
  language: ProgramLanguage,
): Message[] {
  const { ending, frames, steps } = program.execution;
  if (program.hasFailed) {
    const line = ending.line ?? moment.line?.line;
    return [msg(steps.length === 0 ? 'traced.end.notRun' : 'traced.end.failed', { line })];
  }
  const [first] = frames;
  if (!first?.name) return [msg('traced.end.finished')];
  const value = writeValue(first.result ?? null, moment.time, language, 2 * ROOM);
  return [
    msg('traced.end.returned', { name: code(first.name), value: code(value, 3 * ROOM) }),
    ...explainWaiting(program, first, program.lastStep),
  ];
}
