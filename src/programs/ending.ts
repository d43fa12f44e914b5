import type { Message } from '../locales/message.ts';
import { msg } from '../locales/programs.ts';
import { LIMITS } from './limits.ts';
import type { ProgramEnding } from './trace.ts';

/** Tells a student how a program ended. `maxLines` is that of its job. */
export function endingMessage(ending: ProgramEnding, maxLines: number = LIMITS.lines): Message {
  const { line = 0 } = ending;
  const hasLine = line > 0;
  switch (ending.kind) {
    case 'error': {
      const { name, message } = ending;
      return msg('ending.error', { hasLine, line, name, hasMessage: message !== '', message });
    }
    case 'limit':
      return msg(`ending.limit.${ending.limit}`, {
        hasLine,
        line,
        kilobytes: LIMITS.sourceBytes / 1000,
        lines: maxLines,
        seconds: LIMITS.seconds,
        megabytes: LIMITS.memoryBytes / 2 ** 20,
        printed: LIMITS.outputBytes / 1_000_000,
      });
    case 'missingPackage':
    case 'missingFunction':
      return msg(`ending.${ending.kind}`, { hasLine, line, name: ending.name });
    default:
      return msg(`ending.${ending.kind}`, { hasLine, line });
  }
}
