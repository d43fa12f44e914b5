/**
 * Breadth-first search. Finish it, and run `npm test`.
 *
 * Yield once for each cell that you take from the queue, after you have added its new neighbours.
 * The goal is a visit too: yield it without adding its neighbours, and then stop.
 *
 * Return the path: an array of the cells from the start to the goal, or null if there is none.
 *
 *   maze.start              the first cell
 *   maze.isGoal(cell)       whether to stop there
 *   maze.neighbours(cell)   the open cells beside it: up, right, down, left
 *   maze.name(cell)         such as "C4", for your own messages
 *
 * @param {import('mazewalk').Maze} maze
 */
export function* myBfs(maze) {
  const queue = [maze.start];

  while (queue.length > 0) {
    const node = queue.shift();

    // Your code goes here. Add each neighbour that has not been seen, and record its parent.

    yield { node, frontier: [...queue] };

    // Your code goes here too. If this cell is the goal, follow the parents back, and return the path.
  }
  return null;
}
