def dfs(graph, node, goal, visited=None):
    """Returns some path, or None."""
    if visited is None:
        visited = set()
    visited.add(node)  #: start push
    if node == goal:
        return [node]  #: found
    for neighbour in graph[node]:
        if neighbour not in visited:  #: skip
            path = dfs(graph, neighbour, goal, visited)
            if path is not None:
                return [node] + path
    return None  #: pop unreachable
