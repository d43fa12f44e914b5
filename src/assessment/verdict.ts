import { record } from '../core/record.ts';
import type { Outcome, Result } from '../core/state.ts';
import { amount, counted } from '../core/words.ts';
import { bfs } from '../solvers/index.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import { figureOf, holds, readingsOf, valueOf } from './challenge.ts';
import type { Condition, Operator, Reading } from './challenge.ts';

export interface Verdict {
  readonly isWon: boolean;
  /** The figures that decide it, and what is still needed. */
  readonly text: string;
}

/** For each result: that it happened, and what a solver must do to get it. */
const ENDINGS: Partial<Record<Result, readonly string[]>> = {
  found: ['finds a route', 'find a route'],
  unreachable: ['finds that there is no route', 'find that there is no route'],
  looping: ['loops for ever', 'loop for ever'],
  'gave-up': ['gives up'],
};

const BOUNDS: Record<Operator, string> = {
  '=': 'exactly',
  '!=': 'anything but',
  '<': 'under',
  '<=': 'at most',
  '>': 'more than',
  '>=': 'at least',
};

/** Judges the outcomes of the solvers on a board. `names` are theirs, in the same order. */
export function judge(
  conditions: readonly Condition[],
  board: Grid,
  outcomes: readonly Outcome[],
  names: readonly string[],
): Verdict {
  function fact({ lane, measure }: Reading): string {
    const [name, outcome] = [names[lane], outcomes[lane]];
    if (measure === 'result' || outcome.result !== 'found')
      return `${name} ${ENDINGS[outcome.result]![0]}`;
    const figure = figureOf(outcome, measure);
    if (measure === 'cost') return `${name} pays ${amount(figure)}`;
    return `${name} ${measure === 'moves' ? 'takes' : 'makes'} ${counted(figure, measure.slice(0, -1))}`;
  }

  function facts(shown: readonly Condition[]): string {
    const readings = shown.flatMap(readingsOf);
    const all = [...new Set(readings.map(fact))];
    const last = readings.at(-1)!;
    const isAlike = ({ measure, lane }: Reading): boolean =>
      measure === last.measure && outcomes[lane].result === 'found';
    if (
      all.length === 2 &&
      last.lane !== readings[0].lane &&
      last.measure !== 'result' &&
      readings.every(isAlike)
    )
      all[1] = `${names[last.lane]} ${amount(figureOf(outcomes[last.lane], last.measure))}`;
    return all.length === 2 ? `${all.join(' and ')}.` : `${all.join('. ')}.`;
  }

  function need(condition: Condition): string {
    const { left, operator, right } = condition;
    const lost = readingsOf(condition).find((each) => valueOf(each, outcomes) === undefined);
    if (lost) return `That does not count: ${names[lost.lane]} must reach the goal.`;
    const wanted = valueOf(right, outcomes)!;
    const name = names[left.lane];
    if (typeof wanted === 'string')
      return `${name} must ${operator === '=' ? '' : 'not '}${ENDINGS[wanted]![1]}.`;
    const verb = left.measure === 'cost' ? 'must pay' : 'needs';
    return `${name} ${verb} ${BOUNDS[operator]} ${amount(wanted / left.times)}.`;
  }

  // A walker loops round a goal that is walled off, too, which would win for the wrong reason.
  const mayCutOff = conditions.some(
    ({ operator, right }) => operator === '=' && right === 'unreachable',
  );
  if (!mayCutOff && record(bfs(board)).outcome.result !== 'found')
    return { isWon: false, text: 'No route reaches the goal, and there must be one.' };

  const unmet = conditions.find((condition) => !holds(condition, outcomes));
  return { isWon: !unmet, text: unmet ? `${facts([unmet])} ${need(unmet)}` : facts(conditions) };
}
