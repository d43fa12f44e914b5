// Reads the programs in programs/. Each begins with a heading:
//   === title | EXERCISE: VERDICT, ...
// A verdict is `pass`, the id of a mistake, or `fail` for a failure that names none. The function is
// called SEARCH. A program of lines `~ old ~ new` is the last whole one with those changes.
import { readdirSync, readFileSync } from 'node:fs';
import { builtInExercise } from '../../../src/assessment/exercises/exercise.ts';

const FOLDER = 'tests/assessment/exercises/programs';

function changed(source, body) {
  return body
    .trim()
    .split('\n')
    .reduce((text, line) => {
      const [old, replacement = ''] = line
        .slice(2)
        .replaceAll('\\n', '\n')
        .split(/ ~(?: |$)/);
      if (!text.includes(old)) throw new Error(`There is no "${old}" to change.`);
      return text.replaceAll(old, replacement);
    }, source);
}

export const CASES = readdirSync(FOLDER).flatMap((file) => {
  const language = file.includes('python') ? 'python' : 'javascript';
  let whole;
  return readFileSync(`${FOLDER}/${file}`, 'utf8')
    .split(/^=== /m)
    .slice(1)
    .flatMap((part) => {
      const [, title, verdicts, body] = /^(.*) \| (.*)\n([^]*)$/.exec(part);
      const text = body.startsWith('~') ? changed(whole, body) : (whole = body);
      return verdicts.split(', ').map((each) => {
        const [id, wanted] = each.split(': ');
        const exercise = builtInExercise(id);
        const source = text.replaceAll('SEARCH', exercise.functionName);
        const name = `${language}, ${id}: ${title}`;
        return { name, exercise, program: { language, source }, wanted };
      });
    });
});

export const summaryOf = (verdict) => (verdict.passed ? 'pass' : (verdict.mistake?.id ?? 'fail'));
