import { describe, expect, test } from 'vitest';
import { offersChoice, questionAfter } from '../../src/assessment/question.ts';
import { termId } from '../../src/site/lessons/glossary.ts';
import { english } from '../support/words.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { LESSONS, readLesson } from './read-lesson.ts';

const TERM_LINK = /\[([^\]]*)\]\(term:([^)]*)\)/g;
const BOLD = /^\*\*(.*)\*\*$/;

const termsLinkedIn = ({ body }) =>
  Array.from(body.matchAll(TERM_LINK), ([, text, name]) => ({
    id: termId(name || text.replace(BOLD, '$1').replaceAll('\\', '')),
    isDefinition: BOLD.test(text),
  }));

const termsOf = ({ terms }) => Object.keys(terms).map(termId);

describe.each(LESSONS.map((lesson, i) => [lesson.slug, lesson, LESSONS[i + 1]]))(
  '%s',
  (_, lesson, next) => {
    test('has at least two players', () => {
      expect(Object.keys(lesson.players).length).toBeGreaterThanOrEqual(2);
    });

    test('opens with aims and a question, and ends with a summary and the way on', () => {
      const { aims, body } = lesson;
      expect([2, 3]).toContain(aims.length);
      expect(body.trim().split('\n\n')[0]).toContain('?');
      expect(body).toContain('\n## Guarantee, time and memory\n');
      const ending = body.split('\n## ').at(-1);
      expect(ending).toMatch(/^Summary\n/);
      expect(ending).toContain(`](${next?.slug ?? 'playground'}.html)`);
    });

    test('gives the cost in big-O, the uses and a further reading', () => {
      const section = (heading) => lesson.body.split(`\n## ${heading}\n`)[1]?.split('\n## ')[0];
      expect(section('Guarantee, time and memory')).toMatch(/\$(O|\\Theta)\(/);
      expect(section('Where it is used')).toMatch(/\w/);
      expect(section('Further reading')).toMatch(/\w/);
    });

    test('defines each of its own terms once, in bold, and links to no term of a later lesson', () => {
      const links = termsLinkedIn(lesson);
      const defined = links.filter(({ isDefinition }) => isDefinition).map(({ id }) => id);
      expect(defined.sort()).toEqual(termsOf(lesson).sort());
      const known = LESSONS.slice(0, LESSONS.indexOf(lesson) + 1).flatMap(termsOf);
      expect(links.filter(({ id }) => !known.includes(id))).toEqual([]);
    });

    test('has a check, and predictions with a real choice for each question', () => {
      const { checks, players } = lesson;
      expect(checks).not.toEqual([]);
      const predictions = Object.values(players).filter(({ settings }) => settings.predict);
      expect(predictions).not.toEqual([]);
      for (const { settings, lanes } of predictions) {
        const [{ run, options, solver, visitCount }] = lanes;
        const choices = Array.from({ length: visitCount }, (_, visits) =>
          questionAfter({ run, options, solver }, visits),
        )
          .slice(Number(settings.at))
          .filter((question) => question && offersChoice(question));
        expect(choices.length, settings.id).toBeGreaterThanOrEqual(Number(settings.predict));
      }
    });
  },
);

test("the glossary has the textbook's terms", () => {
  const wanted = `path cycle vertex edge heuristic admissible optimal complete expand relax heap
    adjacency-list branching-factor invariant`;
  expect(LESSONS.flatMap(termsOf)).toEqual(expect.arrayContaining(wanted.split(/\s+/)));
});

test('neither the place nor the length of an option gives a check away', () => {
  const checks = LESSONS.flatMap((lesson) => lesson.checks);
  const share = (guess) =>
    checks.filter((check) => guess(check) === check.answer).length / checks.length;
  const byLength =
    (pick) =>
    ({ options }) => {
      const lengths = options.map(({ text }) => text.length);
      return lengths.indexOf(pick(...lengths));
    };
  for (const guess of [() => 0, () => 1, () => 2, byLength(Math.max), byLength(Math.min)])
    expect(share(guess)).toBeLessThan(0.5);
});

describe('the page for teachers', () => {
  const section = (heading) =>
    readLesson('teachers').body.split(`\n## ${heading}\n`)[1].split('\n## ')[0];

  test('names no cell in the part of the class that is a challenge', () => {
    const [, challenge] = /the challenge\n([^]*?)\n###/.exec(readLesson('teachers').body);
    expect(challenge).not.toMatch(/[A-Z]\d/);
  });

  test('points only to tasks that exist', () => {
    const anchors = [...readLesson('teachers').body.matchAll(/\(([\w-]+)\.html#player-(\w+)\)/g)];
    expect(anchors).not.toEqual([]);
    for (const [, slug, id] of anchors) expect(readLesson(slug).players).toHaveProperty(id);
  });

  test('gives every solver the guarantee that it is tested for', () => {
    const WORDS = {
      none: /^a walk to the goal, if/,
      path: /^a (path|walk to the goal)$/,
      shortest: /^(a shortest path|every path)$/,
      cheapest: /^a path of least cost/,
    };
    const rows = section('The searches')
      .replace(/[[\\]|\]\(.*?\)/g, '')
      .split('\n')
      .map((row) => row.split('|').map((cell) => cell.trim()));
    for (const { title, guarantee } of SOLVERS.filter(({ ignores }) => !ignores?.includes('goal')))
      expect(rows.find((row) => row[1] === english(title))?.[2], english(title)).toMatch(
        WORDS[guarantee],
      );
  });
});
