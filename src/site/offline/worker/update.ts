// Stores the files of the newest build in the background.
import { worker } from './scope.ts';
import { download } from './server.ts';
import {
  buildWithId,
  deleteOldBuilds,
  fileIn,
  keyOf,
  saveState,
  state,
  storedKeys,
  storeFile,
  type Build,
} from './store.ts';

/** Few enough to leave connections free for the page. */
const AT_ONCE = 3;
/** After this many, the network is down or the upload is unfinished, so the rest wait for the next visit. */
const MOST_FAILURES = 6;

type Outcome = 'complete' | 'failed' | 'no-room';

let queue: Promise<unknown> = Promise.resolve();

/** One update runs at a time. Each downloads only what is not stored. */
export function update(build: Build): Promise<Outcome> {
  const outcome = queue.then(async () => {
    await saveState();
    const result = await storeAll(build);
    if (result === 'complete') state.complete = build.id;
    await deleteOldBuilds();
    return result;
  });
  queue = outcome.catch(() => {});
  return outcome;
}

async function storeAll(build: Build): Promise<Outcome> {
  const waiting = await missingFiles(build);
  let [failures, hasRoom] = [0, true];
  const isNewest = (): boolean => state.builds[0]?.id === build.id;
  async function work(): Promise<void> {
    while (waiting.length > 0 && hasRoom && failures < MOST_FAILURES && isNewest()) {
      const name = waiting.shift()!;
      const file = await download(name, build.files[name]);
      if (!file) failures++;
      else if (!(await storeFile(build, name, file))) hasRoom = false;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (!hasRoom) return 'no-room';
  return failures === 0 && waiting.length === 0 ? 'complete' : 'failed';
}

/** Those of the visited languages, and new versions of all that the complete build has stored. Extras come last. */
async function missingFiles(build: Build): Promise<string[]> {
  const [stored, old] = [await storedKeys(), buildWithId(state.complete)];
  const savesData = worker.navigator.connection?.saveData;
  const names = Object.keys(build.files);
  const visited = state.folders.flatMap((folder) =>
    names.filter((name) => build.files[name].folders.includes(folder)),
  );
  const wanted = new Set([
    ...visited.filter((name) => !build.files[name].isExtra),
    ...(savesData ? [] : visited),
    ...names.filter((name) => old && fileIn(old, name) && stored.has(keyOf(old, name))),
  ]);
  return [...wanted].filter((name) => !stored.has(keyOf(build, name)));
}
