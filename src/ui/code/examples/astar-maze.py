import heapq

grid = [
    [0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 1, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 1, 0, 1, 0],
    [0, 1, 1, 1, 1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0],
]


def heuristic(cell, goal):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def neighbours(cell):
    row, col = cell
    around = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
    return [(r, c) for r, c in around
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0]


def astar(start, goal):
    cost = {start: 0}
    came_from = {}
    open_set = [(heuristic(start, goal), start)]
    while open_set:
        _, cell = heapq.heappop(open_set)
        if cell == goal:
            path = [cell]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for other in neighbours(cell):
            if other not in cost or cost[cell] + 1 < cost[other]:
                cost[other] = cost[cell] + 1
                came_from[other] = cell
                heapq.heappush(open_set, (cost[other] + heuristic(other, goal), other))
    return None


print(astar((2, 1), (3, 8)))
