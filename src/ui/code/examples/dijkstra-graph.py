import heapq

graph = {
    "A": {"B": 7, "C": 2},
    "B": {"A": 7, "C": 3, "D": 1},
    "C": {"A": 2, "B": 3, "E": 9},
    "D": {"B": 1, "E": 2, "F": 8},
    "E": {"C": 9, "D": 2, "F": 3},
    "F": {"D": 8, "E": 3},
}


def dijkstra(start):
    distance = {start: 0}
    heap = [(0, start)]
    while heap:
        cost, node = heapq.heappop(heap)
        if cost > distance[node]:
            continue  # A cheaper path to this node was found since.
        for neighbour, weight in graph[node].items():
            if neighbour not in distance or cost + weight < distance[neighbour]:
                distance[neighbour] = cost + weight
                heapq.heappush(heap, (cost + weight, neighbour))
    return distance


print(dijkstra("A"))
