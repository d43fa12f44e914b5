def bfs(graph, start, goal):
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] == goal:
            return path
        paths += [path + [node] for node in graph[path[-1]] if node not in seen]
        seen.update(graph[path[-1]])
