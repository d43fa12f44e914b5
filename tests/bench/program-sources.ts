// BFS as students write it: as a script with its own maze, and as the exercise's function.
export const SOURCES = {
  python: {
    bfs: (take) => `from collections import deque
def bfs(graph, start, goal):
    queue = deque([start])
    parent = {start: None}
    while queue:
        node = queue.${take === 'oldest' ? 'popleft' : 'pop'}()
        if node == goal:
            path = []
            while node is not None:
                path.append(node)
                node = parent[node]
            return path[::-1]
        for other in graph[node]:
            if other not in parent:
                parent[other] = node
                queue.append(other)`,
    maze: ({ rows, goal }) => `from collections import deque
maze = ${JSON.stringify(rows)}
queue = deque([(0, 0)])
parent = {(0, 0): None}
while queue:
    r, c = queue.popleft()
    if (r, c) == (${goal.y}, ${goal.x}):
        break
    for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        nr, nc = r + dr, c + dc
        if 0 <= nr < 30 and 0 <= nc < 30 and maze[nr][nc] == 0 and (nr, nc) not in parent:
            parent[(nr, nc)] = (r, c)
            queue.append((nr, nc))`,
  },
  javascript: {
    bfs: (take) => `function bfs(graph, start, goal) {
  const queue = [[start]];
  const seen = new Set([start]);
  while (queue.length > 0) {
    const path = queue.${take === 'oldest' ? 'shift' : 'pop'}();
    const node = path[path.length - 1];
    if (node === goal) return path;
    for (const other of graph[node]) {
      if (seen.has(other)) continue;
      seen.add(other);
      queue.push([...path, other]);
    }
  }
  return null;
}`,
    maze: ({ rows, goal }) => `const maze = ${JSON.stringify(rows)};
const queue = [[0, 0]];
const parent = new Map([['0,0', null]]);
while (queue.length > 0) {
  const [r, c] = queue.shift();
  if (r === ${goal.y} && c === ${goal.x}) break;
  for (const [dr, dc] of [[-1, 0], [0, 1], [1, 0], [0, -1]]) {
    const nr = r + dr, nc = c + dc;
    if (maze[nr]?.[nc] !== 0 || parent.has(nr + ',' + nc)) continue;
    parent.set(nr + ',' + nc, r + ',' + c);
    queue.push([nr, nc]);
  }
}`,
  },
};
