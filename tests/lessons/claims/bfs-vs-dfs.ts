import { bfs, dfs, record } from '../../../src/index.ts';
import { firstDifference } from '../../../src/timeline/landmarks.ts';
import { DIRECTIONS } from '../../support/boards.ts';
import { allowance, ask, target } from '../ask.ts';

const orders = (left) =>
  left.length === 0
    ? [[]]
    : left.flatMap((first) =>
        orders(left.filter((d) => d !== first)).map((rest) => [first, ...rest]),
      );

export function claims(players) {
  const [queue, stack] = [ask(players.detour), ask(players.detour, 1)];
  const [slow, lucky] = [ask(players.lucky), ask(players.lucky, 1)];
  const parting = firstDifference(players.detour.lanes);
  const visitsBy = (search, order) =>
    record(search(players.lucky.board, { order })).outcome.expanded;
  const unlucky = ['down', 'left', 'right', 'up'];
  return [
    `Both visit the start and then ${queue.visit(2)}. They first differ at visit ${parting}. BFS turns to ${queue.visit(parting)}`,
    `DFS presses on to ${stack.visit(parting)}`,
    `After 18 visits, their shapes are plain to see. BFS has spread along every branch near the start, but no visited cell is more than ${queue.farthest(18)} moves from the start. DFS has laid a single thread, ${stack.after(18).stack.length - 1} moves long`,
    `Find E3 on both boards. BFS reached it in ${queue.number('E3')} moves, and DFS took ${stack.number('E3')}`,
    `At ${stack.visit(31)} it is almost at the goal`,
    `BFS has a route of ${queue.moves} moves and DFS has a route of ${stack.moves}`,
    `BFS visited ${queue.expanded} cells and DFS visited ${stack.expanded}`,
    `is there after ${lucky.expanded} visits`,
    `no farther than ${slow.farthest(lucky.expanded)} moves`,
    `needs ${slow.expanded} visits in all. Both routes have ${slow.moves === lucky.moves && slow.moves} moves`,
    `order to ${unlucky.join(', ')}. Now DFS needs ${visitsBy(dfs, unlucky)} visits`,
    `BFS needs ${[...new Set(orders(DIRECTIONS).map((order) => visitsBy(bfs, order)))].sort().join(' or ')}, whatever the order`,
    `never holds more than ${queue.peak} cells, while the stack grows to ${stack.peak}. That was in a dead end: the final route has only ${stack.route.length} cells`,
    `Add at most ${allowance(players.double)} walls so that DFS's route is at least ${target(players.double) === 2 && 'twice'} as long`,
  ];
}
