import { traceJavaScript } from '../../../programs/javascript/trace-javascript.ts';
import { removeGlobals, serveJobs } from './serve-jobs.ts';

/** The tracer gives a program timers of its own. */
const TIMERS = ['setTimeout', 'setInterval', 'requestAnimationFrame', 'scheduler'];
const UNCOUNTED_MEMORY = ['WebAssembly', 'OffscreenCanvas', 'ImageData'];
const LIKELY_VARIABLES = ['name', 'location', 'origin', 'fonts'];

serveJobs(async () => {
  removeGlobals([...TIMERS, ...UNCOUNTED_MEMORY, ...LIKELY_VARIABLES]);
  return traceJavaScript;
});
