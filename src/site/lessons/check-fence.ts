import { InputError } from '../../core/input-error.ts';

interface Option {
  text: string;
  reason: string;
  readonly isRight: boolean;
  readonly line: number;
}

interface CheckProps {
  readonly question: string;
  readonly options: readonly { text: string; reason: string }[];
  readonly answer: number;
}

const joined = (text: string, more: string): string => `${text} ${more.trim()}`.trim();

/** Reads the text of a `check` fence. A mistake's line is counted from the fence's opening. */
export function readCheck(source: string): CheckProps {
  let question = '';
  const options: Option[] = [];
  source.split('\n').forEach((text, i) => {
    const line = i + 1;
    const last = options.at(-1);
    const [, mark, rest] = /^[-*] \[([ xX])\](.*)$/.exec(text) ?? [];
    if (mark) options.push({ text: rest.trim(), reason: '', isRight: mark !== ' ', line });
    else if (/^\s*[-*]?\s*\[.?\]/.test(text))
      throw new InputError('begin an option with "- [ ]" or "- [x]", not indented.', line);
    else if (!last) question = joined(question, text);
    else if (/^\S/.test(text))
      throw new InputError('indent a reason under its option, or begin one with "- [ ]".', line);
    else last.reason = joined(last.reason, text);
  });

  if (!question) throw new InputError('a check begins with its question.');
  assertPaired(question, 1);
  if (options.length < 2) throw new InputError('a check needs at least two options.');
  for (const option of options) {
    const { text, reason, line } = option;
    if (!text) throw new InputError('this option has no text.', line);
    if (!reason)
      throw new InputError('this option needs a reason, on an indented line under it.', line);
    if (options.find((each) => each.text === text) !== option)
      throw new InputError('this option is given twice.', line);
    assertPaired(text, line);
    assertPaired(reason, line + 1);
  }
  const right = options.filter((option) => option.isRight);
  if (right.length !== 1)
    throw new InputError(`mark exactly one option with [x], not ${right.length}.`, right[1]?.line);
  return {
    question,
    options: options.map(({ text, reason }) => ({ text, reason })),
    answer: options.indexOf(right[0]),
  };
}

export function assertPaired(text: string, line: number): void {
  if (text.split('`').length % 2 === 0) throw new InputError('a backtick is not closed.', line);
}
