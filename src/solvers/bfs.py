from collections import deque


def bfs(graph, start, goal):
    """Returns a path with the fewest moves, or None."""
    queue = deque([start])  #: start
    parent = {start: None}
    while queue:
        node = queue.popleft()  #: take
        if node == goal:
            return path_to(node, parent)  #: found
        for neighbour in graph[node]:
            if neighbour not in parent:  #: skip
                parent[neighbour] = node
                queue.append(neighbour)  #: add
    return None  #: unreachable


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
