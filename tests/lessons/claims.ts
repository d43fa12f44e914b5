// Each lesson's figures, rebuilt from its runs. The test finds every one of these in the prose.
import {
  allPaths,
  bfs,
  dfs,
  dijkstra,
  greedy,
  parseGraph,
  parseMaze,
  record,
} from '../../src/index.ts';
import { firstDifference } from '../../src/ui/timeline/landmarks.ts';
import { resultsOf } from '../../src/ui/timeline/results.ts';
import { branchesOf } from '../../src/ui/timeline/search-tree.ts';
import { pairsOutOfOrder } from '../../src/worlds/tiles.ts';
import { DIRECTIONS } from '../support/boards.ts';

/** Questions about one lane of a player, asked and answered in cell names. */
function ask({ board, lanes, settings }, index = 0) {
  const lane = lanes[index];
  const after = (beat) => lane.run.stateAt(lane.stepShownFor(beat));
  const last = after(Infinity);
  const nodes = Array.from({ length: board.size }, (_, node) => node);
  const visits = Array.from({ length: lane.outcome.expanded }, (_, i) => lane.visitedIn(i + 1));
  return {
    ...lane.outcome,
    last: last.toJSON(),
    peak: lane.run.frontier?.peak.size,
    open: nodes.filter((node) => board.terrain?.(node) > 0).length,
    route: lane.outcome.path.map(board.name),
    goals: board.goals.map(board.name),
    visit: (n) => board.name(visits[n - 1]),
    after: (n) => after(n).toJSON(),
    line: (n, offset) => lane.run.stateAt(lane.firstStepOf(n) + offset).toJSON(),
    number: (name) => last.distance(board.node(name)),
    score: (name, visit) => lane.run.heap.scoreAt(board.node(name), after(visit).index),
    times: (name) => lane.depthFirst.timesAt(board.node(name), lane.lastStep),
    deepest: () => Math.max(...branchesOf(lane).map(({ depth }) => depth)),
    numbered: (n) => nodes.filter((node) => last.distance(node) === n).map(board.name),
    farthest: (n) => Math.max(...visits.slice(0, n).map((node) => last.distance(node))),
    shortest: (goal?) => record(bfs(parseMaze(settings.maze, { goal }))).outcome.moves,
  };
}

const orders = (left) =>
  left.length === 0
    ? [[]]
    : left.flatMap((first) =>
        orders(left.filter((d) => d !== first)).map((rest) => [first, ...rest]),
      );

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
const factorial = (n) => (n === 0 ? 1 : n * factorial(n - 1));
const numeral = (count) => count.toLocaleString('en');

export const CLAIMS = {
  'wall-follower'(players) {
    const [first, right, left, island] = [
      ask(players.first),
      ask(players.hands),
      ask(players.hands, 1),
      ask(players.island),
    ];
    return [
      `the start is ${first.visit(1)}`,
      `At ${first.route[1]} the wall on its right ends`,
      `a dead end at ${first.route.find((_, i) => first.route[i - 1] === first.route[i + 1])}`,
      `reaches the goal after ${first.moves} moves`,
      `the right hand takes ${right.moves} moves and the left hand takes ${left.moves}`,
      `The shortest route has only ${right.shortest()} moves`,
      `The goal is only ${island.shortest()} moves from the start`,
      `passes the entrance at ${island.visit(23)}`,
      `After ${island.moves} moves it stands on ${island.last.node}, facing ${island.last.heading}`,
      `comes back to ${ask(players.chalk).visit(27)}`,
      `reaches the goal after ${ask(players.chalk).moves} moves`,
    ];
  },

  wave(players) {
    const [wave, sealed] = [ask(players.ripple), ask(players.sealed)];
    const goal = wave.number(wave.goals[0]);
    const [zero, one, two, three] = wave.route.map(wave.number);
    const home = (steps) => wave.number(wave.route.at(-1 - steps));
    return [
      `The start gets the number ${zero}`,
      `Write ${one} on each of them. Then look around every ${one}, and write ${two} on each`,
      `look around every ${two}, and write ${three}`,
      `the gap at ${wave.route[4]}`,
      `writes ${goal} on the goal`,
      `Take the goal, with its ${goal}`,
      `a number below ${goal - 1}`,
      `a neighbour that has ${home(1)}, then to a ${home(2)}, and so on. When you reach ${zero}`,
      `At ${wave.route[8]}, both ${wave.route[7]} and ${wave.numbered(7).at(-1)} have ${wave.number('F6')}`,
      `Write ${zero} on the start`,
      `down the numbers to ${zero}`,
      `numbers ${sealed.result === 'unreachable' && sealed.expanded} cells and dies out`,
    ];
  },

  bfs(players) {
    const [small, large, goals] = [ask(players.small), ask(players.large), ask(players.goals)];
    const [a, b, c] = large.after(9).frontier;
    const added = small.line(2, 1);
    const second = small.line(7, 1);
    return [
      `take ${small.visit(1)} from the front`,
      `${small.line(1, 1).neighbour} is new`,
      `so does ${small.line(1, 2).neighbour}`,
      `take ${added.node} and add its neighbour ${added.neighbour}. Notice where ${added.frontier[1]} stands: behind ${added.frontier[0]}`,
      `The other neighbour of ${small.line(2, 2).node} is the start`,
      `when ${second.node} looks at ${second.neighbour}. Nobody has visited ${second.frontier.at(-1)} yet`,
      `a route of ${small.moves} moves`,
      `After 9 visits, the queue holds ${a}, ${b} and ${c}`,
      `It is ${large.visit(10)}, although ${c} is closer`,
      `the goal is taken, at ${large.moves} moves`,
      `BFS visits ${large.expanded} of the ${large.open} open cells`,
      `stops at ${goals.last.node}, after ${goals.moves} moves. The goal at ${goals.goals[1]} looks just as near, but the walls put it ${goals.shortest(goals.goals[1])} moves away`,
    ];
  },

  dfs(players) {
    const [small, room] = [ask(players.small), ask(players.room)];
    return [
      `pushes ${small.visit(2)} at once. It has not even looked at ${players.small.board.neighbours(0).map(players.small.board.name)[1]}`,
      `as far as ${small.visit(5)}. The only neighbour there is ${small.line(5, 1).neighbour}`,
      `pops ${small.line(5, 2).neighbour}, and then pops ${small.line(5, 4).neighbour} too`,
      `Now ${small.line(5, 4).stack.at(-1)} is on top again`,
      `pushes ${small.visit(6)} and dives`,
      `it has ${small.moves} moves`,
      `The goal is just ${room.shortest()} moves from the start`,
      `winds through the room for ${room.moves} moves. At B2 the number on the floor is ${room.number('B2')}, although that cell is only ${room.shortest('B2')} moves`,
    ];
  },

  'bfs-vs-dfs'(players) {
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
      `never holds more than ${queue.peak} cells, while the stack grows to ${stack.peak}`,
    ];
  },

  'every-path'(players) {
    const [tiny, small, medium, large] = ['tiny', 'small', 'medium', 'large'].map((id) =>
      ask(players[id]),
    );
    const { routes } = players.small.lanes[0].run;
    const lengths = Array.from({ length: routes.count }, (_, i) => routes.moves(i));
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
    ];
  },

  carving(players) {
    const { board, run, lastStep } = players.stack.lanes[0];
    const deadEnds = resultsOf(players.all.lanes).find(
      ({ heading }) => heading === 'Dead ends',
    ).values;
    return [
      `boxed in at ${ask(players.stack).line(19, 1).neighbour}`,
      `has ${board.rooms.length} rooms and ${run.edges.sizeAt(lastStep)} passages`,
      `It is ${ask(players.frontier).after(6).frontier[0]}`,
      `The backtracker left ${deadEnds[0]} dead ends, Prim left ${deadEnds[1]} and Wilson left ${deadEnds[2]}`,
    ];
  },

  graphs(players) {
    const [wide, deep] = [ask(players.rail), ask(players.rail, 1)];
    const [times, cure] = [ask(players.times), ask(players.cure)];
    const [recursion, stack] = [ask(players.swap), ask(players.swap, 1)];
    const edge = (kind) => {
      const {
        board,
        lanes: [lane],
      } = players.times;
      const link = board.links.find((each) => lane.depthFirst.kindAt(each, Infinity) === kind);
      return `like ${board.name(link.from)} to ${board.name(link.to)}`;
    };
    const span = (name) => Object.values(times.times(name)).join(' and ');
    const order = (run) => [1, 2, 3, 4, 5].map(run.visit).join(', ');
    return [
      `go to ${wide.visit(2)}. BFS then takes ${wide.visit(3)}, while DFS presses on to ${deep.visit(3)}`,
      `only ${wide.deepest()} moves deep. The tree of DFS is a single strand, ${deep.deepest() === deep.expanded - 1 && deep.deepest()} moves deep`,
      `still on the stack, ${edge('back')}`,
      `below this one in the tree, ${edge('forward')}`,
      `on another branch, ${edge('cross')}`,
      `B has the times ${span('B')}, and D has ${span('D')}`,
      `Both visit ${stack.visit(2)}. DFS now goes deeper, to ${recursion.visit(3)}. But stack search turns back to ${stack.visit(3)}`,
      `The visits are ${order(cure) === order(recursion) && order(cure)}, just as in DFS`,
    ];
  },

  costs(players) {
    const [wading, dry] = [ask(players.swamp), ask(players.swamp, 1)];
    const [roads, hasty, patient] = [ask(players.roads), ask(players.early), ask(players.early, 1)];
    const entering = (name) => players.swamp.board.terrain(players.swamp.board.node(name));
    const { frontier, priorities } = roads.after(1);
    const [a, b, c] = frontier.map((name, i) => `${name} at ${priorities[i]}`);
    const [viaA, toB] = [roads.score('A', 2).cost, roads.score('B', 2).cost];
    return [
      `dry ground costs ${entering('A1')}, and stepping into the shaded swamp costs ${entering('E4')}`,
      `has only ${wading.moves} moves, but it costs ${wading.cost}. The other search takes ${dry.moves} moves, and pays ${dry.cost}`,
      `join the frontier: ${a}, ${b} and ${c}`,
      `cheaper: ${viaA} + ${toB - viaA} = ${toB}, where it had ${roads.score('B', 1).cost}`,
      `a route that costs ${hasty.cost}`,
      `When it takes ${patient.visit(4)}, it finds a better way, and in the end it pays only ${patient.cost}`,
      `visited ${dry.expanded} of the ${dry.open} open cells`,
    ];
  },

  'a-star'(players) {
    const [informed, blind] = [ask(players.romania), ask(players.romania, 1)];
    const [high, reopens, refuses] = [ask(players.high), ask(players.jump), ask(players.jump, 1)];
    const sum = ({ cost, estimate, key }) => `${cost} + ${estimate} = ${key}`;
    const rash = record(greedy(players.romania.board)).outcome;
    const cheapest = (start) =>
      record(dijkstra(parseGraph(players.high.settings.graph, { start }))).outcome.cost;
    const { board: jump } = players.jump;
    const [a, c] = ['A', 'C'].map(jump.node);
    return [
      `the nearest town is ${blind.visit(2)}`,
      `its f is ${sum(informed.score(blind.visit(2), 1))}. A prefers ${informed.visit(2)}, with ${sum(informed.score(informed.visit(2), 1))}`,
      `from ${informed.visit(4)}, at ${informed.score('Bucharest', 4).key}`,
      `because ${informed.visit(5)} waits`,
      `the route that costs ${informed.cost === blind.cost && blind.cost}. A visits ${informed.expanded} towns, and Dijkstra's algorithm visits ${blind.expanded}`,
      `visits just ${rash.expanded} towns, but its route costs ${rash.cost}`,
      `from B to the goal is ${cheapest('B')}, but its estimate is ${high.score('B', 1).estimate}`,
      `the goal waits with f = ${high.score('G', 2).key}. The way through B would really cost ${cheapest('S')}, but it looks like ${high.score('B', 2).key}`,
      `It costs ${jump.cost(a, c)}, and yet the estimate falls along it from ${jump.estimate(a)} to ${jump.estimate(c)}`,
      `visits ${reopens.visit(3)} by the dearer way, with g = ${reopens.score('C', 3).cost}. Only then does it take ${reopens.visit(4)}, and find that C can be reached for ${reopens.score('C', 4).cost}`,
      `with costs of ${reopens.cost} and ${refuses.cost}`,
    ];
  },

  'trap-the-cat'(players) {
    const [rings, fence, shut] = [ask(players.rings), ask(players.fence), ask(players.shut)];
    const { board } = players.rings;
    const gap = [...players.shut.board.blocked]
      .filter((cell) => !players.fence.board.blocked.has(cell))
      .map(board.name);
    return [
      `a cell has ${board.neighbours(board.start).length} neighbours`,
      `first ring has ${rings.numbered(1).length} cells, and the next has ${rings.numbered(2).length}`,
      `this board has ${rings.goals.length} of them`,
      `stops at ${rings.last.node}, ${rings.moves} moves away`,
      `the gap at ${fence.route[2]}. Its route has ${fence.moves} moves, so it steps to ${fence.route[1]}`,
      `you had blocked ${gap} first`,
      `visits ${shut.result === 'unreachable' && shut.expanded} cells`,
    ];
  },

  'sliding-puzzle'(players) {
    const [near, swapped, rounds] = [ask(players.near), ask(players.swapped), ask(players.rounds)];
    const [simple, better] = [ask(players.race), ask(players.race, 1)];
    const first = (run) => run.score(run.visit(1), 1).estimate;
    const { run, lastStep } = players.rounds.lanes[0];
    const { width, goalTiles } = players.near.board;
    const around = near.after(1).frontier.length;
    return [
      `can lead to ${numeral(factorial(16) / 2)} boards`,
      `has ${around} neighbours, because ${around} tiles touch the gap. BFS visits ${near.expanded} boards in all, and finds a solution of ${near.moves} moves`,
      `There are ${factorial(players.swapped.board.width ** 2)} ways to fill this tray, but the search runs out after ${swapped.result === 'unreachable' && swapped.expanded} boards`,
      `is ${width} wide, a move up or down carries a tile past ${width - 1} others`,
      `the goal's count of ${pairsOutOfOrder(goalTiles)}`,
      `the simple estimate says ${first(simple)} and the better one says ${first(better)}`,
      `a solution of ${simple.moves === better.moves && better.moves} moves. But one visits ${simple.expanded} boards, and the other only ${better.expanded}`,
      `BFS would visit ${numeral(record(bfs(players.race.board)).outcome.expanded)}`,
      `which is ${run.limitAt(0)}. That round fails, so the limit rises to ${run.limitAt(lastStep) === rounds.moves && rounds.moves}`,
    ];
  },
};
