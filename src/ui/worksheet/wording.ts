// What a sheet says: its task, and the rules, each given once.
import { worded } from '../../assessment/sentence.ts';
import { textOf } from '../../locales/format.ts';
import { anyOf } from '../../core/words.ts';
import { boardNotes, rulesFor } from '../../assessment/worksheet-rules.ts';
import { CONVENTIONS } from '../../solvers/conventions.ts';
import { cellName, type Naming } from '../../worlds/cell-names.ts';
import { hasCells, type World } from '../../worlds/world.ts';
import { shortLabel, variant } from '../../timeline/labels.ts';
import type { Lane } from '../../timeline/lane.ts';
import { estimateNote } from './figure.ts';
import type { Trace } from './tables.ts';

export interface Paragraph {
  /** The solvers that it is for, unless it is for all. */
  readonly label: string;
  readonly text: string;
}

export function taskOf(board: World, lanes: number, naming: Naming): string {
  const name = (node: number): string =>
    hasCells(board) ? cellName(board.point(node), naming) : board.name(node);
  const trace = `Trace ${lanes > 1 ? 'each' : 'the'} search from`;
  if (board.kind === 'puzzle') return `${trace} the board S to the goal G.`;
  if (board.kind === 'hexes')
    return `${trace} ${name(board.start)} (S). Every open cell on the edge is a goal.`;
  if (board.goals.length === 0) return `${trace} ${name(board.start)}. There is no goal.`;
  if (board.kind === 'graph')
    return `${trace} ${name(board.start)} (black) to ${anyOf(board.goals.map(name))} (double ring).`;
  const goals = board.goals.length > 3 ? 'any G' : `${anyOf(board.goals.map(name))} (G)`;
  return `${trace} ${name(board.start)} (S) to ${goals}.`;
}

export function headingOf(lane: Lane, lanes: readonly Lane[]): string {
  const { convention } = lane.options;
  const words =
    textOf(variant(lane, lanes)) || (convention === 'none' ? '' : CONVENTIONS[convention].title);
  return words ? `${textOf(lane.title)}, ${words}` : textOf(lane.title);
}

export function paragraphsOf(lanes: readonly Lane[], traces: readonly Trace[]): Paragraph[] {
  const [{ board }] = lanes;
  const inOurWords = (text: string): string => worded(text, board);
  const rules = lanes.map((lane) => [
    ...boardNotes(lane, board),
    ...rulesFor(lane, board, inOurWords),
    ...(lane.run.kind === 'wavefront' ? [inOurWords(listRule(lane))] : []),
  ]);
  const groups = new Map<string, string[]>([['', []]]);
  for (const rule of new Set(rules.flat())) {
    const users = lanes.filter((_, i) => rules[i].includes(rule));
    const label =
      users.length < lanes.length ? users.map((lane) => textOf(shortLabel(lane, lanes))).join(', ') : '';
    groups.set(label, [...(groups.get(label) ?? []), rule]);
  }
  if (board.kind === 'graph' && estimateNote(board, lanes, board.start).includes('/'))
    groups.get('')!.push('The values of h are in the order of the tables that use one.');
  groups.get('')!.push(...roundingRule(traces));
  return [...groups]
    .map(([label, texts]) => ({ label, text: texts.join(' ') }))
    .filter(({ text }) => text);
}

/** The key rounds only what it shows, so a student who rounds sooner gets other numbers. */
function roundingRule(traces: readonly Trace[]): string[] {
  const answers = traces.flatMap(({ rows, ending = '' }) => [...rows.flat(), ending]).join(' ');
  if (!/\d\.\d/.test(answers)) return [];
  const small = /\b0\.\d{3}/.test(answers) ? ', or below 1 to 3 significant figures' : '';
  return [`Work with exact values, and round only what you write down: to 2 decimals${small}.`];
}

function listRule({ solver }: Lane): string {
  return `In each row, list what waits once the neighbours are added${solver.ranks ? ', next first' : ''}.`;
}
