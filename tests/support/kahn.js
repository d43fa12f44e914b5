import { defineSolver } from '../../src/index.ts';

function* search(graph, run) {
  const queue = run.queue();
  const inDegree = run.table('inDegree');
  const output = run.list('output');
  for (const node of graph.nodes) inDegree.set(node, graph.predecessors(node).length);
  for (const node of graph.nodes) if (inDegree.get(node) === 0) queue.add(node);
  yield run.step('start', graph.start);

  while (!queue.isEmpty()) {
    const node = queue.take();
    output.push(node);
    yield run.step('take', node);

    for (const next of graph.neighbours(node)) {
      inDegree.set(next, inDegree.get(next) - 1);
      if (inDegree.get(next) === 0) queue.add(next);
      yield run.step(inDegree.get(next) === 0 ? 'add' : 'lower', node, next);
    }
  }
  return { order: output.toArray() };
}

export const kahn = defineSolver({
  id: 'kahn',
  title: 'Kahn',
  search,
  needs: ['nodes', 'predecessors'],
  layers: {
    inDegree: { role: 'label', title: 'in-degree' },
    output: { role: 'strip', title: 'Output' },
  },
  pseudocode: {
    start: 'enqueue each node with in-degree 0',
    loop: 'while the queue is not empty:',
    take: '  dequeue a node and output it',
    each: '  for each edge from it:',
    lower: '    lower the in-degree at its end',
    add: '    if that is now 0: enqueue the node',
    done: 'return the output',
  },
  events: {
    start: 'Count the edges into each node. Those with none join the queue.',
    take: 'Take {node}. It is number {output} in the output.',
    lower: '{neighbour} still has {inDegree, plural, one {# edge} other {# edges}} into it.',
    add: '{neighbour} has no edge into it now, so it joins the queue.',
  },
  rule: 'Kahn takes the node whose in-degree reached 0 first.',
  method:
    'Queue each node with in-degree 0. Take the oldest, output it, and lower the in-degree of each neighbour. Queue one that reaches 0.',
});
