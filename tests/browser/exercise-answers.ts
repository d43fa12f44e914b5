/** Right answers to `bfs-maze`. */
export const MAZE_BFS = {
  python: `def bfs(maze, start, goal):
    queue = [start]
    parent = {start: None}
    while queue:
        cell = queue.pop(0)
        if cell == goal:
            path = []
            while cell:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        row, col = cell
        for r, c in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]:
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]):
                if maze[r][c] != "#" and (r, c) not in parent:
                    parent[r, c] = cell
                    queue.append((r, c))
`,
  javascript: `function bfs(maze, start, goal) {
  const queue = [[start]];
  const seen = new Set([String(start)]);
  while (queue.length > 0) {
    const path = queue.shift();
    const [row, col] = path.at(-1);
    if (row === goal[0] && col === goal[1]) return path;
    for (const next of [[row - 1, col], [row, col + 1], [row + 1, col], [row, col - 1]]) {
      if (maze[next[0]]?.[next[1]] !== '.' || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push([...path, next]);
    }
  }
  return null;
}
`,
};
