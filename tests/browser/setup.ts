import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { buildSite } from '../../src/site/build.ts';
import { WORKER_FILE } from '../../src/site/offline/file-list.ts';
import { DETOUR } from '../support/boards.ts';

const SUB_PATH = '/teaching/search/';
const fence = (options, maze) => '```maze ' + options + '\n' + maze + '\n```\n';

/** Players that the course does not have. */
const ODD_PLAYERS = [
  fence('id=four solver=bfs,dfs,lee,wall-follower', DETOUR),
  fence(
    'id=large solver=bfs,dfs start=A1 goal=99,59',
    `${'.'.repeat(100)}\n`.repeat(59) + '.'.repeat(100),
  ),
  fence('id=there solver=bfs,dfs,lee goal=A1', 'S.'),
];

const TASKS = `---
title: Tasks
order: 1
---

${fence('id=short solver=bfs,dfs title="Make DFS as short as BFS." challenge="dfs.moves = bfs.moves" most=2 answer=B1+B2 hint="Close B1."', 'S...\n....\nG...')}
\`\`\`check id=memory
Which cell goes after \`C4\`?
- [ ] The newest.
  That is a stack.
- [x] The oldest.
  First in, first out.
\`\`\`
`;
const HOMEWORK = `---
title: Homework
assignment: true
---
${TASKS.split('---')[2]}
\`\`\`exercise name=bfs-maze
\`\`\`

${fence('id=guess solver=bfs predict=2', DETOUR)}`;
const NOTES = '---\ntitle: Notes\nmenu: For teachers\n---\n\nSee [the ninth](odd.html#four/9).\n';
const KAHN = `---
title: Kahn
menu: Kahn
---

<script>
  import { kahn } from './kahn.js';
  const graph = 'start A\\nno goal\\nA -> C\\nB -> C\\nC -> D\\nB -> D';
</script>

<Player id="kahn" {graph} solver={kahn} by="line" />
`;

/** Serves the built course under a sub-path, and builds a small course beside it, with a page of odd players. */
export default async function setup() {
  const scratch = mkdtempSync(join(tmpdir(), 'mazewalk-browser-'));
  mkdirSync(join(scratch, 'lessons'));
  writeFileSync(
    join(scratch, 'lessons/odd.md'),
    ['---\ntitle: Odd players\n---\n', ...ODD_PLAYERS].join('\n'),
  );
  writeFileSync(join(scratch, 'lessons/tasks.md'), TASKS);
  writeFileSync(join(scratch, 'lessons/week-1.md'), HOMEWORK);
  writeFileSync(join(scratch, 'lessons/notes.md'), NOTES);
  writeFileSync(
    join(scratch, 'lessons/code.md'),
    `---\ntitle: Code style\nmenu: Style\n---\n\n${TASKS.slice(TASKS.indexOf('```check'))}`,
  );
  writeFileSync(join(scratch, 'lessons/kahn.md'), KAHN);
  writeFileSync(
    join(scratch, 'lessons/kahn.js'),
    readFileSync('tests/support/kahn.js', 'utf8').replace('../../src/index.ts', 'mazewalk'),
  );
  await buildSite(join(scratch, 'lessons'), join(scratch, 'site'));
  process.env.ODD_PAGE = pathToFileURL(join(scratch, 'site/odd.html')).href;

  const files = sirv('dist/site', { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    // A worker that does nothing, so that no test downloads the course or has a request hidden from `page.route`.
    // offline.spec.ts tests the real one. Playwright's own way to block workers logs a warning.
    if (request.url === SUB_PATH + WORKER_FILE)
      return response.writeHead(200, { 'content-type': 'text/javascript' }).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.SERVED_COURSE = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;

  return () => {
    server.close();
    rmSync(scratch, { recursive: true });
  };
}
