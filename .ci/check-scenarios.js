// Holds Dijkstra and A* to the published cost in every row of the Moving AI .scen files it is given.
import { readFileSync } from 'node:fs';
import { astar, dijkstra, parseMaze, record } from '../dist/index.js';

for (const file of process.argv.slice(2)) {
  const map = readFileSync(file.replace(/\.scen$/, ''), 'utf8');
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  const wrong = rows.filter((row) => {
    const [startX, startY, goalX, goalY, published] = row.trim().split(/\s+/).slice(4);
    const ends = { start: `${startX},${startY}`, goal: `${goalX},${goalY}` };
    const maze = parseMaze(map, { ...ends, diagonal: true });
    // A cost is published to six figures.
    const isRight = (search) => Math.abs(record(search(maze)).outcome.cost / published - 1) < 1e-5;
    return !(isRight(astar) && isRight(dijkstra));
  });
  console.log(`${file}: ${rows.length - wrong.length} of ${rows.length} rows match`);
  for (const row of wrong) console.error(`wrong: ${row}`);
  if (wrong.length > 0 || rows.length === 0) process.exitCode = 1;
}
