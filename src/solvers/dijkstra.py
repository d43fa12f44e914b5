from heapq import heappop, heappush
from itertools import count


def dijkstra(graph, start, goal):
    """Returns a path of least cost, or None."""
    order = count()  # In a tie, the oldest goes first.
    frontier = [(0, next(order), start)]  #: start
    cost = {start: 0}
    parent = {start: None}
    while frontier:
        g, _, node = heappop(frontier)  #: take
        if g > cost[node]:
            continue  # A cheaper entry replaced this one.
        if node == goal:
            return path_to(node, parent)  #: found
        for neighbour, step in graph[node].items():
            g = cost[node] + step
            if neighbour not in cost or g < cost[neighbour]:  #: skip
                cost[neighbour] = g  #: improve
                parent[neighbour] = node
                heappush(frontier, (g, next(order), neighbour))  #: add
    return None  #: unreachable


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
