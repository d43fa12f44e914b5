const graph = {
  A: ['B', 'C'],
  B: ['A', 'D', 'E'],
  C: ['A', 'F'],
  D: ['B'],
  E: ['B', 'F'],
  F: ['C', 'E', 'G'],
  G: ['F'],
};

function bfs(start, goal) {
  // Each entry of the queue is a whole path.
  const queue = [[start]];
  const seen = new Set([start]);
  while (queue.length > 0) {
    const path = queue.shift();
    const node = path[path.length - 1];
    if (node === goal) return path;
    for (const neighbour of graph[node]) {
      if (!seen.has(neighbour)) {
        seen.add(neighbour);
        queue.push([...path, neighbour]);
      }
    }
  }
  return null;
}

console.log(bfs('A', 'G').join(' '));
