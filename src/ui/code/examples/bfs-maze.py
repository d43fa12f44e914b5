from collections import deque

maze = [
    "S..#......",
    ".#.#.####.",
    ".#...#....",
    ".###.#.##.",
    "...#...#G.",
    ".#...#....",
]


def bfs(start, goal):
    queue = deque([start])
    parent = {start: None}
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return path_to(cell, parent)
        row, col = cell
        for r, c in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]:
            inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
            if inside and maze[r][c] != "#" and (r, c) not in parent:
                parent[(r, c)] = cell
                queue.append((r, c))
    return None


def path_to(cell, parent):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]


print(bfs((0, 0), (4, 8)))
