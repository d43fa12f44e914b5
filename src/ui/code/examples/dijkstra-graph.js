const graph = {
  Mill: { Farm: 7, Inn: 2 },
  Farm: { Mill: 7, Inn: 3, Port: 1 },
  Inn: { Mill: 2, Farm: 3, Fort: 9 },
  Port: { Farm: 1, Fort: 2 },
  Fort: { Inn: 9, Port: 2 },
};

function dijkstra(start) {
  const distance = { [start]: 0 };
  const frontier = [{ node: start, cost: 0 }];
  while (frontier.length > 0) {
    // JavaScript has no heap, so this sorts a list.
    frontier.sort((a, b) => a.cost - b.cost);
    const { node, cost } = frontier.shift();
    if (cost > distance[node]) continue;
    for (const [neighbour, weight] of Object.entries(graph[node])) {
      if (cost + weight < (distance[neighbour] ?? Infinity)) {
        distance[neighbour] = cost + weight;
        frontier.push({ node: neighbour, cost: cost + weight });
      }
    }
  }
  return distance;
}

console.log(JSON.stringify(dijkstra('Mill')));
