const maze = `
S..#....
.#.#.##.
.#...#..
.###.#.#
...#.#.G`
  .trim()
  .split('\n');
const visited = new Set();

function dfs(row, col) {
  visited.add(`${row},${col}`);
  if (maze[row][col] === 'G') return true;
  for (const [r, c] of [
    [row + 1, col],
    [row, col + 1],
    [row - 1, col],
    [row, col - 1],
  ]) {
    const isOpen = maze[r]?.[c] !== undefined && maze[r][c] !== '#';
    if (isOpen && !visited.has(`${r},${c}`) && dfs(r, c)) return true;
  }
  return false;
}

console.log(dfs(0, 0) ? 'There is a path.' : 'There is no path.');
