// Draws the progress line. It is plain JavaScript, because a worker's file is not part of the bundle.
import { writeSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';

const DELAY_MS = 500;
const INTERVAL_MS = 100;
const STANDARD_ERROR = 2;
// A line that wrapped could not be erased.
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h'];

const { lock, isShown, erase, began } = workerData;
let { text } = workerData;

parentPort.on('message', (latest) => (text = latest));
setInterval(() => {
  const elapsed = Date.now() - began;
  if (elapsed < DELAY_MS || Atomics.exchange(lock, 0, 1)) return;
  isShown[0] = 1;
  const line = `${text} (${Math.round(elapsed / 1000)} s)`;
  writeSync(STANDARD_ERROR, erase + WRAP_OFF + line + WRAP_ON);
  Atomics.store(lock, 0, 0);
  Atomics.notify(lock, 0);
}, INTERVAL_MS);
