import { ask } from '../ask.ts';

export function claims(players) {
  const [wide, deep] = [ask(players.rail), ask(players.rail, 1)];
  const [times, cure] = [ask(players.times), ask(players.cure)];
  const [recursion, stack] = [ask(players.swap), ask(players.swap, 1)];
  const edge = (kind) => {
    const {
      board,
      lanes: [lane],
    } = players.times;
    const link = board.links.find(
      (each) => lane.layer('edgeLabel').at(each.from, each.to, Infinity) === kind,
    );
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
    `several lead to D, and ${times.neighbours('D').length === 0 && 'none'} leads out`,
  ];
}
