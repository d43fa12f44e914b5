// All that a student must be told to get the same trace as the solver, in plain words.
import { textOf } from '../locales/format.ts';
import { pseudocodeOf } from '../solvers/explain.ts';
import { compareCosts } from '../core/costs.ts';
import { otherHand, turn, type Direction } from '../core/direction.ts';
import { directionsIn, type Estimate } from '../core/problem.ts';
import { amount } from '../core/words.ts';
import { tiesInForce, type SolverConfig } from '../solvers/config.ts';
import { estimateInForce } from '../solvers/common/heuristic.ts';
import type { OptionName, ResolvedOptions } from '../solvers/options.ts';
import { WATER } from '../worlds/maze/cells.ts';
import type { World } from '../worlds/world.ts';
import { movesDiagonally } from '../solvers/config.ts';

/** Turns our words for a maze into those for another board. It is never given a user's text. */
type Worded = (text: string) => string;

/** Not in each solver's own table, which every lesson that shows it must load. */
const METHODS: Partial<Record<string, (rules: ResolvedOptions) => string>> = {
  bfs: () => 'Take from the front of the queue, and add at the back.',
  'stack-search': () => 'Take from the top of the stack, and add on top.',
  lee: () =>
    'Number the start 0. Take the cell that has waited longest, and give each neighbour with no number the next one up.',
  dfs: () =>
    'Push the first unseen neighbour of the top cell. If it has none, pop it. Only a push gets a row.',
  'all-paths': () =>
    'Push the next untried neighbour of the top cell that is not on the stack. If it has none, pop it: it may be pushed again later. Only a push gets a row. Stop when the stack is empty.',
  'wall-follower': ({ hand }) =>
    `Take the first open way of: ${hand}, ahead, ${otherHand(hand)}, back. If there is no wall on your ${hand} or just behind that, try ${hand} last. Stop if a cell and heading repeat.`,
  tremaux: () =>
    'Mark a passage each time you walk it. If a new passage leads to a cell with older marks, go back. Otherwise take the first unmarked passage, or else one with one mark. Stop if there is none.',
  dijkstra: () => 'Take the cell with the lowest g, the cost so far.',
  greedy: () => 'Take the cell with the lowest h.',
  astar: () => 'Take the cell with the lowest f = g + h, where g is the cost so far.',
  bidirectional: () =>
    'The queues take turns, beginning with the start’s. In a turn, take every cell that the queue then holds, adding unseen neighbours at its back. Stop at the first neighbour that the other side has seen.',
  iddfs: () =>
    'Search depth first, to at most the limit in moves. Skip a cell already pushed in this round at the same depth or less. When the stack is empty, add 1 to the limit and begin again, unless the round met no new cell. Only a push gets a row.',
  'ida-star': () =>
    'Search depth first, skipping a cell that is on the stack or whose f = g + h is over the limit. When the stack is empty, raise the limit to the lowest f that was over it and begin again, unless none was over. Only a push gets a row.',
};

const STOP_AT_PUSH = 'Stop when the goal is pushed.';
const STOP_AT_ARRIVAL = 'Stop at the goal. The route is the whole walk, with any dead ends.';

/** What each solver with no choice of goal test does at a goal. */
const AT_GOAL: Partial<Record<string, string>> = {
  lee: 'Stop as soon as the goal has a number, and trace the route back through the first neighbour that is one lower.',
  dfs: STOP_AT_PUSH,
  iddfs: STOP_AT_PUSH,
  'ida-star': STOP_AT_PUSH,
  'all-paths':
    'Pop the goal as soon as it is pushed. The route to give is the first of the shortest.',
  'wall-follower': STOP_AT_ARRIVAL,
  tremaux: STOP_AT_ARRIVAL,
};

const ESTIMATES: Record<Estimate, string> = {
  manhattan: 'h is the columns plus the rows to the nearest goal, ignoring walls.',
  euclidean: 'h is the straight-line distance to the nearest goal.',
  octile: 'Count the columns and rows to the nearest goal: h = larger + (√2 − 1) × smaller.',
  misplaced: 'h is the number of tiles out of place.',
  given: 'h is written beside each cell.',
  zero: 'h is 0 everywhere.',
};

const TIES: Record<ResolvedOptions['ties'], string> = {
  oldest: 'In a tie, the oldest entry goes first.',
  newest: 'In a tie, the newest entry goes first.',
  nearest: 'In a tie, the lower h goes first, and then the oldest entry.',
  name: 'In a tie, the name that is first from A to Z goes first.',
};

/** One sentence or a few for each rule, so that solvers can share those that they have in common. */
export function rulesFor(config: SolverConfig, board: World, worded: Worded): string[] {
  const { solver, options } = config;
  const uses = (option: OptionName): boolean => solver.options.includes(option);
  const method =
    METHODS[solver.id]?.(options) ?? `${[...pseudocodeOf(config, board).values()].map((line) => textOf(line)).join('; ')}.`;
  const rules = [
    method,
    solver.id === 'bidirectional' &&
      board.kind === 'graph' &&
      board.links.some((link) => link.isOneWay) &&
      'The goal’s side follows each arrow backwards.',
    uses('mark') && markRule(options, solver.ranks === 'g' || solver.ranks === 'f'),
    uses('reopen') &&
      (options.reopen
        ? 'A cheaper route to a visited cell puts it back.'
        : 'A visited cell is never put back.'),
    uses('estimate') && estimateRule(options, board),
    uses('ties') && tieRule(tiesInForce(config), board),
  ];
  return [
    ...(uses('hand') ? [] : [orderRule(config, board)]),
    ...rules.filter((rule) => rule !== false).map(worded),
    ...stopRules(config, board, worded),
    ...roundedOnGraph(config, board),
  ];
}

function stopRules({ solver, options }: SolverConfig, board: World, worded: Worded): string[] {
  const hasGoalTest = solver.options.includes('goalTest');
  if (board.goals.length > 0) {
    if (hasGoalTest)
      return [`Stop when the goal is ${options.goalTest === 'add' ? 'added' : 'taken'}.`];
    return AT_GOAL[solver.id] ? [AT_GOAL[solver.id]!] : [];
  }
  if (solver.options.includes('restart')) {
    if (!options.restart || board.kind !== 'graph') return ['Stop when the stack is empty.'];
    const roots = board.roots(options.order).map(board.name).join(', ');
    return [
      `When the stack is empty, push the first unseen node of ${roots}. Stop if there is none.`,
    ];
  }
  return hasGoalTest || solver.byNumber ? [worded('Stop when no cell is waiting.')] : [];
}

/** A graph's labels are rounded, and the key is not worked from those. */
function roundedOnGraph({ solver, options }: SolverConfig, board: World): string[] {
  if (board.kind !== 'graph') return [];
  const kind = solver.options.includes('estimate') ? estimateInForce(board, options) : 'zero';
  const numbers: [label: string, value: number][] = [
    ...board.links.map(({ from, to, cost, isOneWay }): [string, number] => [
      `${board.name(from)}${isOneWay ? '→' : '–'}${board.name(to)} costs`,
      cost,
    ]),
    ...board.vertices.map(({ name }, node): [string, number] => [
      `h(${name}) =`,
      board.estimate(node, kind),
    ]),
  ];
  const exact = numbers
    .filter(([, value]) => compareCosts(Number(amount(value)), value) !== 0)
    .map(([label, value]) => `${label} ${amount(value, 6)}`);
  return exact.length > 0 ? [`The graph rounds some numbers. Use these: ${exact.join(', ')}.`] : [];
}

function markRule({ mark }: ResolvedOptions, canImprove: boolean): string {
  if (mark === 'take')
    return 'Add each neighbour not yet visited, even if it is waiting. Throw away a copy of a visited cell when its turn comes, with no row.';
  const rule = 'Add only neighbours not seen before.';
  return canImprove
    ? `${rule} A cheaper route to a waiting cell replaces its entry with a new one.`
    : rule;
}

function tieRule(ties: ResolvedOptions['ties'], { kind }: World): string {
  if (ties !== 'name' || kind === 'graph') return TIES[ties];
  return kind === 'puzzle'
    ? 'In a tie, compare the tiles in reading order: the lower goes first, and the blank is lowest.'
    : 'In a tie, the cell further left goes first, and then the higher one.';
}

function estimateRule(rules: ResolvedOptions, board: World): string {
  if (board.kind !== 'graph' && board.goals.length === 0) return ESTIMATES.zero;
  const kind = estimateInForce(board, rules);
  let rule = ESTIMATES[board.kind === 'graph' && kind !== 'zero' ? 'given' : kind];
  if (board.kind === 'puzzle' && kind === 'manhattan')
    rule = 'h adds up the rows and columns from each tile to its place.';
  return rules.weight === 1 ? rule : `${rule} Multiply it by ${rules.weight}.`;
}

function orderRule({ solver, options: { order } }: SolverConfig, board: World): string {
  if (board.kind === 'hexes')
    return 'Try neighbours clockwise, beginning with the one on the left.';
  if (board.kind === 'graph') {
    if (order !== 'listed')
      return `Try neighbours in ${order === 'reverse' ? 'reverse ' : ''}alphabetical order.`;
    const edges = board.links.map(({ from, to }) => `${board.name(from)}–${board.name(to)}`);
    return `Try edges in this order: ${edges.join(', ')}.`;
  }
  const ways = directionsIn(order);
  if (board.kind === 'puzzle') return `Try moving the blank ${ways.join(', ')}, in that order.`;
  const diagonals = movesDiagonally(solver, board) ? ways.map(diagonalAfter) : [];
  return `Try neighbours in the order ${[...ways, ...diagonals].join(', ')}.`;
}

/** Up or down is named first, as in "down-right". */
function diagonalAfter(way: Direction): string {
  const next = turn(way, 'right');
  return way === 'up' || way === 'down' ? `${way}-${next}` : `${next}-${way}`;
}

/** How to read the board. */
export function boardNotes({ solver }: SolverConfig, board: World): string[] {
  if (board.kind === 'puzzle')
    return [
      'Name a board by the tiles slid to reach it first: S-5-8 is S after sliding 5, then 8.',
    ];
  if (board.kind !== 'maze') return [];
  return [
    board.isRough && 'A number is the cost of entering that cell. Other cells cost 1.',
    board.hasDiagonals &&
      (movesDiagonally(solver, board)
        ? 'A diagonal move costs √2 times as much, and may not cut a corner.'
        : 'The walker makes no diagonal moves.'),
    board.copyCells().terrain.includes(WATER) && 'Grey cells are water. No move crosses a shore.',
  ].filter((note) => note !== false);
}
