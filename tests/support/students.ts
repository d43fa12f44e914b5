// Solvers as students write them, with only arrays and sets. Each flag is one mistake.

export function* studentBfs(maze, flaw = '') {
  const queue = [maze.start];
  const seen = new Set(flaw === 'start unmarked' || flaw === 'marks late' ? [] : queue);
  while (queue.length > 0) {
    const node = flaw === 'pops' ? queue.pop() : flaw === 'peeks' ? queue[0] : queue.shift();
    if (flaw === 'marks late') seen.add(node);
    if (flaw === 'yields early') yield { node, frontier: [...queue] };
    const isGoal = maze.isGoal(node) && flaw !== 'never stops';
    if (isGoal && flaw === 'returns early') return;

    const around = isGoal && flaw !== 'tests late' ? [] : maze.neighbours(node);
    for (const next of flaw === 'reverses' ? around.reverse() : around) {
      if (seen.has(next)) continue;
      if (flaw !== 'marks late') seen.add(next);
      if (flaw === 'unshifts') queue.unshift(next);
      else queue.push(next);
    }
    yield { node, frontier: flaw === 'shares' ? queue : [...queue] };
    if (isGoal || (flaw === 'stops on sight' && queue.some(maze.isGoal))) return;
  }
}

export function* studentDfs(maze, flaw = '') {
  const seen = new Set();
  const stack = [];
  function* from(node) {
    seen.add(node);
    if (flaw === 'yields early') yield { node, stack: [...stack] };
    stack.push(node);
    yield { node, stack: [...stack] };
    if (maze.isGoal(node)) return true;
    for (const next of flaw === 'reverses'
      ? maze.neighbours(node).reverse()
      : maze.neighbours(node)) {
      if (!seen.has(next) && (yield* from(next))) return true;
    }
    if (flaw !== 'never pops') stack.pop();
    return false;
  }
  yield* from(maze.start);
}
