// The pairs of nodes that the stress layout pulls on.
import type { Node } from '../../core/problem.ts';
import type { Random } from '../../core/random.ts';
import type { Graph } from './graph.ts';

/** A large graph is held in shape by this many far-flung nodes, and not by every pair. */
const MOST_ANCHORS = 60;

/** The ends of each edge, and each anchor with every other node. They are arrays of numbers, to fit in the cache. */
export class Pairs {
  count = 0;
  readonly ones: Uint16Array;
  readonly others: Uint16Array;
  /** The number of edges between the two. */
  readonly hops: Float64Array;

  constructor(graph: Graph) {
    const anchors = Math.min(graph.size, MOST_ANCHORS);
    const most = graph.links.length + anchors * graph.size;
    this.ones = new Uint16Array(most);
    this.others = new Uint16Array(most);
    this.hops = new Float64Array(most);

    const around = graph.nodes.map((): Node[] => []);
    for (const { from, to } of graph.links) {
      around[from].push(to);
      around[to].push(from);
      if (from !== to) this.#add(from, to, 1);
    }
    const apart = Math.max(Math.sqrt(graph.size), 2);
    const fromAnchors = graph.nodes.map(() => Infinity);
    for (let count = 0; count < anchors; count++) {
      const anchor = fromAnchors.indexOf(Math.max(...fromAnchors));
      hopsFrom(anchor, around).forEach((hops, node) => {
        const far = hops < 0 ? apart : hops;
        if (far > 1 && fromAnchors[node] > 0) this.#add(anchor, node, far);
        fromAnchors[node] = Math.min(fromAnchors[node], far);
      });
    }
  }

  shuffle(random: Random): void {
    for (let last = this.count - 1; last >= 0; last--) {
      const drawn = random.below(last + 1);
      swap(this.ones, last, drawn);
      swap(this.others, last, drawn);
      swap(this.hops, last, drawn);
    }
  }

  #add(one: Node, other: Node, hops: number): void {
    this.ones[this.count] = one;
    this.others[this.count] = other;
    this.hops[this.count++] = hops;
  }
}

function swap(numbers: Uint16Array | Float64Array, one: number, other: number): void {
  const held = numbers[one];
  numbers[one] = numbers[other];
  numbers[other] = held;
}

/** By BFS. It is -1 for a node that cannot be reached. */
function hopsFrom(root: Node, around: readonly Node[][]): Int32Array {
  const hops = new Int32Array(around.length).fill(-1);
  hops[root] = 0;
  const queue = [root];
  for (const node of queue) {
    for (const next of around[node]) {
      if (hops[next] >= 0) continue;
      hops[next] = hops[node] + 1;
      queue.push(next);
    }
  }
  return hops;
}
