from heapq import heappop, heappush
from itertools import count


def astar(graph, start, goal, h):
    """Returns a path of least cost if h never overestimates, or None."""
    order = count()  # In a tie, the oldest goes first.
    frontier = [(h[start], next(order), start)]  #: start
    cost = {start: 0}
    parent = {start: None}
    while frontier:
        f, _, node = heappop(frontier)  #: take
        if f > cost[node] + h[node]:
            continue  # A cheaper entry replaced this one.
        if node == goal:
            return path_to(node, parent)  #: found
        for neighbour, step in graph[node].items():
            g = cost[node] + step
            if neighbour not in cost or g < cost[neighbour]:  #: skip
                cost[neighbour] = g  #: improve
                parent[neighbour] = node
                f = g + h[neighbour]
                heappush(frontier, (f, next(order), neighbour))  #: add
    return None  #: unreachable


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
