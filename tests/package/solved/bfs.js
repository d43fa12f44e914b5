// The exercise that `mazewalk init` writes, solved. No lesson or page of the docs may print it.
export function* myBfs(maze) {
  const queue = [maze.start];
  const parents = new Map([[maze.start, null]]);

  while (queue.length > 0) {
    const node = queue.shift();
    const isGoal = maze.isGoal(node);
    for (const next of isGoal ? [] : maze.neighbours(node)) {
      if (parents.has(next)) continue;
      parents.set(next, node);
      queue.push(next);
    }
    yield { node, frontier: [...queue] };
    if (isGoal) return pathTo(node, parents);
  }
  return null;
}

function pathTo(goal, parents) {
  const path = [];
  for (let node = goal; node !== null; node = parents.get(node)) path.push(node);
  return path.reverse();
}
