def stack_search(graph, start, goal):
    """Returns some path, or None."""
    stack = [start]  #: start
    parent = {start: None}
    while stack:
        node = stack.pop()  #: take
        if node == goal:
            return path_to(node, parent)  #: found
        for neighbour in graph[node]:
            if neighbour not in parent:  #: skip
                parent[neighbour] = node
                stack.append(neighbour)  #: add
    return None  #: unreachable


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
