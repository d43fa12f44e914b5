import { utf8Length } from '../collect-trace.ts';
import type { Job } from '../job.ts';
import { LIMITS } from '../limits.ts';
import { instrument } from './instrument/instrument.ts';
import type { Instrumented } from './instrument/instrumented.ts';
import type { ParseError } from './instrument/parse.ts';
import { saveBuiltIns } from './runtime/realm.ts';
import { Reporter } from './runtime/reporter.ts';
import { Run } from './runtime/run.ts';

/**
 * Runs JavaScript or TypeScript, and sends its trace in chunks of JSON text. It is no sandbox: it uses `eval`,
 * and changes this realm's built-ins until it resolves, so jobs must take turns. It resolves to false if the
 * program has changed them for good, and then the next job needs another realm.
 */
export async function traceJavaScript(job: Job, send: (chunk: string) => void): Promise<boolean> {
  const reporter = new Reporter(send, job.maxLines);
  const program = prepare(job, reporter);
  let isReusable = true;
  if (program) {
    const restore = saveBuiltIns();
    try {
      await new Run(program, job.calls ?? [], reporter).toEnd();
    } finally {
      isReusable = restore();
    }
  }
  reporter.sendEnding();
  return isReusable;
}

function prepare(job: Job, reporter: Reporter): Instrumented | void {
  if (utf8Length(job.source) > LIMITS.sourceBytes)
    return reporter.end({ kind: 'limit', limit: 'source' });
  try {
    return instrument(job);
  } catch (error) {
    const { message, loc } = error as ParseError;
    const text = message.replace(/ \(\d+:\d+\)$/, '');
    reporter.end({ kind: 'error', name: 'SyntaxError', message: text, line: loc?.line });
  }
}
