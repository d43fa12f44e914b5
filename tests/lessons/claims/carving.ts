import { readScenario } from '../../../src/storage/fence.ts';
import { writeWorld } from '../../../src/worlds/registry.ts';
import { resultsOf } from '../../../src/timeline/results.ts';
import { ask } from '../ask.ts';
import { english } from '../../support/words.ts';

export function claims(players) {
  const carved = readScenario({ maze: '', carver: 'prim', size: '5x4', seed: '2' }).board;
  const [lane] = players.stack.lanes;
  const { board, lastStep } = lane;
  const deadEnds = resultsOf(players.all.lanes)
    .find(({ heading }) => english(heading) === 'Dead ends')
    .values.map((value) => english(value));
  return [
    `boxed in at ${ask(players.stack).line(19, 1).neighbour}`,
    `has ${board.rooms.length} rooms and ${lane.layer('passages').sizeAt(lastStep)} passages`,
    `It is ${ask(players.frontier).after(6).frontier[0]}`,
    `The backtracker left ${deadEnds[0]} dead ends, Prim left ${deadEnds[1]} and Wilson left ${deadEnds[2]}`,
    `${writeWorld(carved).text.trim() === players.guess.settings.maze.trim() && "Prim's algorithm"} carved this maze`,
  ];
}
