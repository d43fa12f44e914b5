// Goes by the look of each line, since a parser would be misled by a student's syntax error.
import type { Program, ProgramLanguage } from '../../programs/job.ts';

const PYTHON = [
  /^(def|class|for|while|if|elif|else|try|except|with)\b[^;]*:\s*(#.*)?$/,
  /^(from [\w.]+ import |import [\w., ]+$|print\(|self\.\w|# \w[a-z])/,
];
const JAVASCRIPT = [
  /^(export |async )?((const|let|var) [\w$[{]|function[ *(]|class \w[^:]*\{$)/,
  /^(console\.\w+\(|\/\/|\/\*|this\.\w|\} else\b|import .* from ['"])/,
  /^(if|for|while) ?\(.*\) ?\{$/,
];
const TYPESCRIPT = [
  /^(export )?(interface \w|enum \w|type \w+(<.*>)? =|(const|let) \w+: )/,
  /^(export )?function \w+(<|\(\w+\??: )|^(private|public|readonly) \w/,
  /\bnew \w+<\w|[\w)]: (string|number|boolean|void)\b(\[\])* ?[,;)={]/,
];

/** How many times as many lines must look like the other language. */
const MAJORITY = 3;
const LONGEST_LINE = 200;

/** The program's own language, unless it is plainly written in another. */
export function likelyLanguage({ language, source }: Program): ProgramLanguage {
  const lines = source
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length <= LONGEST_LINE);
  const count = (signs: RegExp[], among = lines): number =>
    among.filter((line) => signs.some((sign) => sign.test(line))).length;

  const [python, javascript] = [count(PYTHON), count(JAVASCRIPT)];
  const isPython =
    language === 'python' ? javascript <= MAJORITY * python : python > MAJORITY * javascript;
  if (isPython) return 'python';
  const code = lines.filter((line) => !/^(\/\/|\/?\*)/.test(line));
  return language === 'typescript' || count(TYPESCRIPT, code) > 0 ? 'typescript' : 'javascript';
}
