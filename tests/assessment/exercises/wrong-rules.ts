// Searches a tree by each wrong rule, with ties broken at random.
import { Random } from '../../../src/core/random.ts';

const common = { newest: (e) => -e.depth, 'by-name': (e) => e.place };
const withCosts = { ...common, 'fewest-moves': (e) => e.depth, 'last-move': (e) => e.last };
const RULES = {
  bfs: common,
  dfs: { oldest: (e) => e.depth, 'by-name': common['by-name'] },
  dijkstra: { ...withCosts, highest: (e) => -e.g },
  astar: {
    ...withCosts,
    'last-move': (e) => e.last + e.h,
    nearest: (e) => e.h,
    'cost-only': (e) => e.g,
    'summed-heuristic': (e) => e.g + e.sum,
    // The parent's heuristic, which is a mistake with no name.
    undefined: (e) => e.g + e.parentH,
  },
};

/** Yields each rule's id, with the order that a trace of it would show. */
export function* wrongOrders(search, tree, tries) {
  const { board } = tree;
  const manhattan = ([row, column]) =>
    Math.abs(row - board.goal[0]) + Math.abs(column - board.goal[1]);
  const names = tree.nodes.map(tree.name).sort();
  for (const [id, key] of Object.entries(RULES[search]))
    for (let seed = 0; seed < tries; seed++) {
      const random = new Random(seed);
      const waiting = [{ node: tree.start, depth: 0, g: 0, sum: 0, h: 0, key: 0 }];
      const [visits, finds] = [[], [tree.start]];
      while (waiting.length > 0) {
        const [from] = waiting.sort((a, b) => a.key - b.key || a.tie - b.tie).splice(0, 1);
        visits.push(from.node);
        for (const node of tree.neighbours(from.node).filter((each) => !finds.includes(each))) {
          const [last, name] = [tree.cost(from.node, node), tree.name(node)];
          const h = board.maze ? manhattan(tree.cellOf(node)) : board.h?.[name];
          const [depth, g, sum] = [from.depth + 1, from.g + last, from.sum + h];
          const entry = {
            node,
            depth,
            g,
            sum,
            h,
            last,
            parentH: from.h,
            place: names.indexOf(name),
          };
          waiting.push({ ...entry, key: key(entry), tie: random.below(1000) });
          finds.push(node);
        }
      }
      const order = (nodes, shows) => ({
        touches: nodes.map((node, time) => ({ node, time })),
        shows,
      });
      const found = [order(finds, 'finds'), order(finds, 'visits')];
      const visited = [order(visits, 'visits'), order(visits, 'finds')];
      yield [id, board.maze ? [...found, ...visited] : [...visited, ...found]];
    }
}
