import { answerer, type Request } from './jobs.ts';

const answer = answerer((data, transfer) => postMessage(data, { transfer }));

// A rejected promise would not reach the page's `onerror`.
onmessage = ({ data }: MessageEvent<Request>) => answer(data).catch(reportError);
