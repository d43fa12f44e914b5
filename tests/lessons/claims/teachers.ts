import { dfs, record } from '../../../src/index.ts';
import { MOST_SHEETS } from '../../../src/assessment/worksheets/exercises.ts';
import { ask, target } from '../ask.ts';
import { changeable, wins } from '../challenge.ts';
import { readLesson } from '../read-lesson.ts';

/** The plan's parts, if each begins where the last ended. */
function timetable(source) {
  const parts = Array.from(source.matchAll(/^### Minutes \d+ to (\d+)/gm), ([, end]) => end);
  return [
    `in ${parts.at(-1)} minutes`,
    ...parts.map((end, i) => `Minutes ${parts[i - 1] ?? 0} to ${end}`),
  ];
}

function plan() {
  const [queue, stack] = ['bfs', 'dfs'].map((slug) => ask(readLesson(slug).players.small));
  const { detour, lucky, double } = readLesson('bfs-vs-dfs').players;
  const [wide, deep, slow, quick] = [ask(detour), ask(detour, 1), ask(lucky), ask(lucky, 1)];
  const unlucky = ['down', 'left', 'right', 'up'];
  const [joined, skipped] = [queue.line(2, 1), queue.line(7, 1)];
  return [
    `Expect: ${wide.moves} moves`,
    `${joined.neighbour} joins the queue`,
    `say ${joined.frontier.at(-1)}, the newest. It is ${queue.visit(3)}`,
    `until ${skipped.node} is taken`,
    `its neighbour ${skipped.event === 'skip' && skipped.neighbour} join`,
    `the dead end at ${stack.visit(5)}`,
    `the start and say ${stack.neighbours(stack.visit(1)).at(-1)}`,
    `and pushes ${stack.visit(6)}`,
    `and visit ${Array.from({ length: wide.expanded + 1 }, (_, n) => n && wide.visit(n)).indexOf('E3')}`,
    `why does E3 have a different number on each board? - Expect: BFS wrote ${wide.number('E3')}, the distance. DFS wrote ${deep.number('E3')}`,
    `have ${wide.moves} and ${deep.moves} moves, for ${wide.expanded} and ${deep.expanded} visits`,
    `It needs ${quick.expanded} visits, where BFS needs ${slow.expanded}`,
    `order to ${unlucky.join(', ')}. Now it needs ${record(dfs(lucky.board, { order: unlucky })).outcome.expanded}`,
    `route ${target(double) === 2 && 'twice'} as long`,
    `The only single wall that works is ${changeable(double).filter((cell) => wins(double, [cell]))}`,
  ];
}

function misconceptions({ blind, late, retreat, nextdoor, swap, toll }) {
  const { frontier } = ask(late, 1).after(3);
  return [
    `It is ${ask(blind).visit(4)}. The goal waits its turn like any other cell, and is taken at visit ${ask(blind).expanded}`,
    `${frontier.find((cell, i) => frontier.indexOf(cell) < i)} joins it again`,
    `It is ${ask(retreat).visit(5)}, off the newest`,
    `and takes ${ask(nextdoor, 1).moves} moves`,
    `DFS takes ${ask(swap).moves} moves, and stack search takes ${ask(swap, 1).moves}`,
    `costs ${toll.board.terrain(toll.board.node('B1'))} to enter`,
    `BFS pays ${ask(toll).cost} for ${ask(toll).moves} moves. Dijkstra's algorithm pays ${ask(toll, 1).cost} for ${ask(toll, 1).moves} moves`,
  ];
}

export function claims(players) {
  return [
    ...timetable(readLesson('teachers').body),
    ...plan(),
    ...misconceptions(players),
    `up to ${MOST_SHEETS} versions`,
  ];
}
