import { allPaths, record } from '../../../src/index.ts';
import { allowance, ask, numeral, target } from '../ask.ts';

/** Routes from corner to corner of an empty square, counted by plain recursion, past the solver's cap. */
function countRoutes(side) {
  const marked = new Uint8Array(side * side);
  function from(x, y) {
    if (x < 0 || y < 0 || x >= side || y >= side || marked[y * side + x]) return 0;
    if (x === side - 1 && y === side - 1) return 1;
    marked[y * side + x] = 1;
    const count = from(x + 1, y) + from(x - 1, y) + from(x, y + 1) + from(x, y - 1);
    marked[y * side + x] = 0;
    return count;
  }
  return from(0, 0);
}
export function claims(players) {
  const [tiny, small, medium, large] = ['tiny', 'small', 'medium', 'large'].map((id) =>
    ask(players[id]),
  );
  const paths = players.small.lanes[0].layer('paths');
  const lengths = Array.from({ length: paths.count }, (_, i) => paths.movesOf(i));
  const { lastStep } = players.large.lanes[0];
  return [
    `enter ${tiny.visit(5)} again, this time from ${tiny.visit(4)}`,
    `listed ${tiny.pathCount} routes`,
    `There are ${small.pathCount} routes`,
    `The shortest have ${Math.min(...lengths)} moves and the longest have ${Math.max(...lengths)}`,
    `There are ${medium.pathCount}. This board has only ${medium.open} cells, but the search makes ${numeral(medium.expanded)} visits`,
    `allowance of ${numeral(lastStep)} steps`,
    `there are ${large.capped && 'at least'} ${numeral(large.pathCount)} routes`,
    `you will find ${numeral(record(allPaths(players.large.board)).outcome.pathCount)}`,
    [2, 3, 4, 5, 6].map((side) => `${side} × ${side} ${numeral(countRoutes(side))}`).join(' '),
    `Add at most ${allowance(players.tame)} walls so that the search lists every route in under ${target(players.tame)} visits`,
  ];
}
