import { bfs, record } from '../../../src/index.ts';
import { pairsOutOfOrder, solvedTiles } from '../../../src/worlds/puzzle/tiles.ts';
import { ask, numeral } from '../ask.ts';

const factorial = (n) => (n === 0 ? 1 : n * factorial(n - 1));

export function claims(players) {
  const [near, swapped, rounds] = [ask(players.near), ask(players.swapped), ask(players.rounds)];
  const [simple, better] = [ask(players.race), ask(players.race, 1)];
  const first = (run) => run.score(run.visit(1), 1).estimate;
  const [lane] = players.rounds.lanes;
  const [limit, lastStep] = [lane.layer('counter'), lane.lastStep];
  const { width, goalTiles } = players.near.board;
  const around = near.after(1).frontier.length;
  return [
    `can lead to ${numeral(factorial(16) / 2)} boards`,
    `has ${around} neighbours, because ${around} tiles touch the gap. BFS visits ${near.expanded} boards in all, and finds a solution of ${near.moves} moves`,
    `There are ${factorial(players.swapped.board.width ** 2)} ways to fill this tray, but the search runs out after ${swapped.result === 'unreachable' && swapped.expanded} boards`,
    `is ${width} wide, a move up or down carries a tile past ${width - 1} others`,
    `the goal's count of ${pairsOutOfOrder(goalTiles, solvedTiles(width))}`,
    `the simple estimate says ${first(simple)} and the better one says ${first(better)}`,
    `a solution of ${simple.moves === better.moves && better.moves} moves. But one visits ${simple.expanded} boards, and the other only ${better.expanded}`,
    `BFS would visit ${numeral(record(bfs(players.race.board)).outcome.expanded)}`,
    `which is ${limit.at(0)}. That round fails, so the limit rises to ${limit.at(lastStep) === rounds.moves && rounds.moves}`,
  ];
}
