// All that a student must be told to get the same trace as the solver, in plain words.
import catalogue from '../../locales/en/worksheets.json' with { type: 'json' };
import { inOrder, type Message, type Values } from '../../locales/message.ts';
import { msg } from '../../locales/worksheets.ts';
import { estimateInForce } from '../../solvers/common/heuristic.ts';
import { movesDiagonally, tiesInForce } from '../../solvers/config.ts';
import { withValues } from '../../solvers/explain.ts';
import { OPTION_NAMES, OPTIONS, type OptionName } from '../../solvers/options.ts';
import type { Lane } from '../../timeline/lane.ts';
import { orderLabel } from '../../worlds/orders.ts';
import { definitionOf } from '../../worlds/registry.ts';
import { worksheetWorldOf } from './registry.ts';

type RuleId = Extract<keyof typeof catalogue, `optionRule.${string}`>;

/** An option's rule is the message named after it. A sheet gives them in the catalogue's order. */
const OPTIONS_WITH_RULES = Object.keys(catalogue).flatMap((id) =>
  OPTION_NAMES.filter((name) => id === `optionRule.${name}`),
);

/** One message for each rule, so that solvers can share those that they have in common. */
export function rulesFor(lane: Lane): Message[] {
  const { board, solver, run } = lane;
  const world = worksheetWorldOf(board);
  const hasGoal = board.goals.length > 0;
  const goesBackwards = run.queues.length > 1 && solver.needs.includes('predecessors');
  const waitsForGoal = solver.options.includes('goalTest') || solver.byNumber;
  const rules = [
    ...(world.notes?.(board, lane) ?? []),
    // The hand on the wall chooses each move.
    !solver.options.includes('hand') && orderRule(lane),
    solver.method,
    goesBackwards && board.links?.some((link) => link.isOneWay) && msg('sheetRule.backwards'),
    ...OPTIONS_WITH_RULES.map((name) => applies(name, lane) && msg(`optionRule.${name}` as RuleId)),
    hasGoal ? solver.atGoal : waitsForGoal && msg('sheetRule.untilEmpty', { world: board.kind }),
    world.exactValues?.(board, lane),
    run.kind === 'wavefront' && msg('sheetRule.listFrontier', { takes: run.frontier!.takes }),
  ];
  const values = valuesFor(lane);
  return rules.flatMap((rule) => (rule ? withValues(rule, values) : []));
}

function applies(name: OptionName, { solver, board }: Lane): boolean {
  const { needs } = OPTIONS[name];
  // A search restarts only where there is no goal.
  return (
    solver.options.includes(name) && (!needs || (needs === 'goals') === board.goals.length > 0)
  );
}

/** What any rule may use: each option as it is in force, and a few facts of the run. */
function valuesFor(lane: Lane): Values {
  const { board, solver, run } = lane;
  const { options } = lane;
  const hasEstimate = board.goals.length > 0 || board.links;
  return {
    ...options,
    order: orderLabel(definitionOf(board).orderInForce(options.order)),
    world: board.kind,
    kind: run.kind,
    ties: tiesInForce(lane),
    estimate: hasEstimate ? estimateInForce(board, options) : 'zero',
    canImprove: 'improve' in solver.events,
    roots: inOrder(board.roots?.(options.order).map(board.name) ?? []),
  };
}

function orderRule({ board, solver, run }: Lane): Message {
  const order = definitionOf(board).orderInForce(run.settings.order!);
  const diagonals = (movesDiagonally(solver, board) ? order.directions! : []).map((way) =>
    msg('sheetRule.diagonal', { after: way }),
  );
  const edges = (order.rule === 'listed' ? board.links! : []).map(({ from, to }) =>
    msg('sheetRule.edge', { from: board.name(from), to: board.name(to) }),
  );
  const directions = inOrder([orderLabel(order), ...diagonals]);
  return msg('sheetRule.order', { rule: order.rule, directions, edges: inOrder(edges) });
}
