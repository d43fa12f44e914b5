// What a question asks about one solver's run. The number of fields comes from the set's first run, so
// it tells nothing of this one's answers.
import type { Namer, TableKind } from '../../../assessment/worksheets/definition.ts';
import { fewestMoves } from '../../../assessment/worksheets/difficulty.ts';
import { namerFor } from '../../../assessment/worksheets/registry.ts';
import type { Edge, Node, Problem } from '../../../core/problem.ts';
import type { WavefrontState } from '../../../core/state.ts';
import { plainAmount } from '../../../core/words.ts';
import { textOf } from '../../../locales/format.ts';
import type { Message } from '../../../locales/message.ts';
import { msg, t } from '../../../locales/moodle.ts';
import { edgeName, edgeValue, reportsCost } from '../../../timeline/edge-names.ts';
import type { Lane } from '../../../timeline/lane.ts';
import { nodeColumns, nodeRows } from '../../../timeline/node-table.ts';
import { traceColumns } from '../../../timeline/trace-table.ts';
import type { Naming } from '../../../worlds/cell-names.ts';
import type { World } from '../../../worlds/world.ts';
import { listsOf } from '../results.ts';
import { answerOf, type Field, type TextBox } from './cloze.ts';
import {
  spellingsOfEdge,
  spellingsOfNode,
  spellingsOfNone,
  spellingsOfValue,
} from './spellings.ts';

const MOST_VISITS = 20;
/** As on paper, nobody is asked for the result of a longer run. */
const MOST_VISITS_TO_RESULT = 40;

const VISIT_HEADINGS = ['traceTable.step', 'traceTable.node'];

/** Text that is given, or a field to fill in. */
export type Item = string | Field;

interface Line {
  readonly label: Message;
  readonly items: readonly Item[];
}

export interface Asked {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Item[])[];
  readonly results: readonly Line[];
}

export function askedOf(lane: Lane, model: Lane, naming: Naming, table: TableKind): Asked {
  const name = namerFor(lane.board, lane.run, naming);
  const visits = table === 'nodes' ? 0 : Math.min(MOST_VISITS, model.visitCount);
  const canFinish = table === 'nodes' || model.visitCount <= MOST_VISITS_TO_RESULT;
  return {
    ...(table === 'nodes' ? byNode(lane, name) : byVisit(lane, name, visits)),
    results: canFinish
      ? [...aboutPath(lane, model, name, visits), ...aboutLists(lane, name, visits)]
      : [],
  };
}

export function endsAtGoal(lane: Lane, { rows }: Asked): boolean {
  const last = rows.length;
  return last > 2 && !lane.edgeIn(last) && lane.board.goals.includes(lane.visitedIn(last)!);
}

/** The same, with the node of its last visit filled in. */
export function withLastNode(asked: Asked): Asked {
  const [step, node, ...rest] = asked.rows.at(-1)!;
  return { ...asked, rows: asked.rows.with(-1, [step, answerOf(node as Field), ...rest]) };
}

export function fieldsOf({ rows, results }: Asked): Field[] {
  const items = [...rows.flat(), ...results.flatMap(({ items }) => items)];
  return items.filter((item) => typeof item !== 'string');
}

function nodeBox({ board }: Lane, name: string): TextBox {
  return { spellings: spellingsOfNode(name, board) };
}

export function isArrow(lane: Lane, edge: Edge): boolean {
  return Boolean(edgeValue(lane, edge).values!.isArrow);
}

/** Each edge once. A graph's are as its author wrote them. */
export function edgesOf(board: World): Edge[] {
  if (board.links) return board.links.map(({ from, to }) => [from, to]);
  const { nodes = [] }: Problem = board;
  return nodes.flatMap((from) =>
    board.neighbours(from).flatMap((to): Edge[] => (from < to ? [[from, to]] : [])),
  );
}

function edgeBox(lane: Lane, edge: Edge, name: Namer): TextBox {
  return { spellings: spellingsOfEdge(edge.map(name), isArrow(lane, edge), lane.board) };
}

function listsFinishes({ run }: Lane): boolean {
  return run.settings.visitEvents?.every((event) => ['pop', 'finish'].includes(event)) ?? false;
}

function byVisit(lane: Lane, name: Namer, wanted: number): Omit<Asked, 'results'> {
  const { run, solver } = lane;
  const hasKeys = solver.ranks !== undefined && run.kind === 'wavefront';
  const hasDistances = run.kind === 'edges' && !run.settings.hidesParents && !!solver.builtIn;
  const count = Math.min(wanted, lane.visitCount);
  const rows = Array.from({ length: count }, (_, i) => {
    const [visit, edge, step] = [i + 1, lane.edgeIn(i + 1), lane.firstStepOf(i + 1)];
    const fields: Field[] = [
      edge ? edgeBox(lane, edge, name) : nodeBox(lane, name(lane.visitedIn(visit)!)),
    ];
    if (hasKeys)
      fields.push({
        number: plainAmount((lane.stateAt(step - 1) as WavefrontState).priorities![0]),
      });
    if (hasDistances) fields.push({ number: plainAmount(run.distanceAt(edge![1], step)!) });
    return [String(visit), ...(visit === 1 && count > 1 ? fields.map(answerOf) : fields)];
  });
  const headings = [
    ...traceColumns(lane).flatMap(({ heading }) => {
      if (heading.id === 'traceTable.node' && listsFinishes(lane))
        return t('moodle.finished', { world: lane.board.kind });
      return VISIT_HEADINGS.includes(heading.id!) ? t(heading) : [];
    }),
    ...(hasKeys ? [solver.ranks!] : []),
    ...(hasDistances ? [t('moodle.newDistance')] : []),
  ];
  return { headings, rows };
}

function byNode(lane: Lane, name: Namer): Omit<Asked, 'results'> {
  const { board, run, lastStep } = lane;
  const columns = nodeColumns(lane);
  const rows = nodeRows(lane).map((node) => [
    name(node),
    ...columns.slice(1).map(({ heading, cell }): TextBox => {
      if (heading.id !== 'nodeTable.parent')
        return { spellings: spellingsOfValue(textOf(cell(node, lastStep, name)), board) };
      const parent = run.parentAt(node, lastStep);
      return parent === undefined
        ? { spellings: spellingsOfNone(board) }
        : nodeBox(lane, name(parent));
    }),
  ]);
  return { headings: columns.map(({ heading }) => t(heading)), rows };
}

/** Only as much of the path is asked for as every variant has. */
function aboutPath(lane: Lane, model: Lane, name: Namer, visits: number): Line[] {
  const { board, outcome, run } = lane;
  const { path, result } = outcome;
  if (result !== 'found' || model.outcome.moves === 0) return [];
  const isWalk = Boolean(run.walker);
  const moves = {
    label: msg('moodle.moves', { isWalk }),
    items: [{ number: String(outcome.moves) }],
  };
  // A walk is its visits, so a table that holds them all would tell its length.
  if (isWalk) return model.visitCount > visits ? [moves] : [];

  const count = Math.min(MOST_VISITS, Math.max(1, fewestMoves(model.run)));
  const items = path
    .slice(1, count + 1)
    .map((node, i) =>
      board.moveName ? { number: board.moveName(path[i], node) } : nodeBox(lane, name(node)),
    );
  const cost = {
    label: msg('moodle.cost', { isPath: true }),
    items: [{ number: plainAmount(outcome.cost) }],
  };
  return [
    { label: msg('moodle.pathStart', { count, world: board.kind }), items },
    moves,
    ...(board.isWeighted ? [cost] : []),
  ];
}

function aboutLists(lane: Lane, name: Namer, visits: number): Line[] {
  const { board, outcome, run, solver } = lane;
  const nodes = nodeRows(lane);
  return listsOf(lane, name).flatMap(({ list, title, order }): Line | Line[] => {
    if (order?.length) {
      const isInTable = order.slice(0, visits).every((node, i) => lane.visitedIn(i + 1) === node);
      if (isInTable && order.length <= visits) return [];
      // Copying the table backwards would earn each of its marks twice.
      if (
        order.length <= visits &&
        order.every((node, i) => lane.visitedIn(order.length - i) === node)
      )
        return { label: msg('moodle.firstOf', { title }), items: [nodeBox(lane, name(order[0]))] };
      return { label: title, items: order.map((node) => nodeBox(lane, name(node))) };
    }
    // Only a search with a stack has a rule for which cycle it finds.
    if (list === 'cycle' && outcome.cycle && run.kind === 'stack' && solver.builtIn) {
      const edge: Edge = [outcome.cycle.at(-1)!, outcome.cycle[0]];
      return { label: msg('moodle.closingEdge'), items: [edgeBox(lane, edge, name)] };
    }
    if (nodes.length === 0) return [];
    if (list === 'groups' && outcome.groups?.length) {
      const isByMethod = Boolean(solver.builtIn);
      const label = msg('moodle.groups', { title, isByMethod, world: board.kind });
      return { label, items: numbered(nodes, outcome.groups, isByMethod, name) };
    }
    if (list === 'nodes' && outcome.nodes) {
      const choices = nodes.map((node) => [name(node), outcome.nodes!.includes(node)] as const);
      return ticks(title, choices);
    }
    return list === 'edges' && outcome.edges ? aboutEdges(lane, title, name, visits) : [];
  });
}

/** A built-in solver's rules number its groups, in the order of its result. */
function numbered(
  nodes: readonly Node[],
  groups: readonly (readonly Node[])[],
  isByMethod: boolean,
  name: Namer,
): Item[] {
  const groupOf = (node: Node): readonly Node[] | undefined =>
    groups.find((group) => group.includes(node));
  const members = nodes.filter(groupOf);
  const inOrder = isByMethod ? groups : [...new Set(members.map(groupOf))];
  return members.flatMap((node) => [
    name(node),
    { number: String(inOrder.indexOf(groupOf(node)!) + 1) },
  ]);
}

function aboutEdges(lane: Lane, title: Message, name: Namer, visits: number): Line[] {
  const { board, outcome, run } = lane;
  const keyOf = (edge: Edge): string => String(isArrow(lane, edge) ? edge : edge.toSorted());
  const chosen = new Set(outcome.edges!.map(keyOf));
  const all = new Map(edgesOf(board).map((edge) => [keyOf(edge), edge]));
  const choices = [...all].map(
    ([key, edge]) => [edgeName(lane, edge, name), chosen.has(key)] as const,
  );
  const isInTable = run.kind === 'edges' && visits > 0;
  const cost = {
    label: isInTable ? msg('moodle.treeCost') : msg('moodle.cost', { isPath: false }),
    items: [{ number: plainAmount(outcome.cost) }],
  };
  return [
    ...(isInTable ? [] : ticks(title, choices)),
    ...(board.isWeighted && reportsCost(lane) ? [cost] : []),
  ];
}

/** Moodle needs a right choice, so there is always one for the empty set. */
function ticks(title: Message, all: readonly (readonly [string, boolean])[]): Line[] {
  if (all.length === 0) return [];
  const choices = all.map(([label, isRight]) => ({ label, isRight }));
  choices.push({ label: t('moodle.none'), isRight: !choices.some(({ isRight }) => isRight) });
  return [{ label: msg('moodle.tick', { title }), items: [{ choices }] }];
}
