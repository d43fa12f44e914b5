graph = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "F"],
    "D": ["B"],
    "E": ["B", "F"],
    "F": ["C", "E", "G"],
    "G": ["F"],
}


def dfs(node, goal, visited):
    visited.add(node)
    if node == goal:
        return [node]
    for neighbour in graph[node]:
        if neighbour not in visited:
            path = dfs(neighbour, goal, visited)
            if path:
                return [node] + path
    return None


print(dfs("A", "G", set()))
