// Runs when a lesson is built, so its page needs no reader.
import { InputError } from '../core/input-error.ts';
import type { Node } from '../core/problem.ts';
import { anyOf, counted } from '../core/words.ts';
import { ENGLISH } from '../locales/format.ts';
import { wholeNumber } from '../storage/whole-number.ts';
import type { Scenario } from '../storage/scenario.ts';
import { findCell } from '../worlds/cell-names.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import { EDITS, objection, type Challenge, type Condition, type Edit } from './challenge.ts';
import type { Measure, Operator } from './challenge.ts';

const MEASURES: readonly Measure[] = ['moves', 'cost', 'visits', 'result'];
const RESULTS = ['found', 'unreachable', 'looping'] as const;
const MIRRORED: Record<Operator, Operator> = {
  '=': '=',
  '!=': '!=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};

interface ChallengeText {
  readonly challenge: string;
  readonly edit?: string;
  readonly most?: string;
  readonly answer?: string;
}

export function readChallenge(text: ChallengeText, scenario: Scenario): Challenge {
  const { board, configs, carving } = scenario;
  if (board.kind !== 'maze' || board.isThin || carving || board.hasWater)
    throw new InputError('a challenge needs a maze drawn with block walls, and with no water.');
  const edit = EDITS.find((each) => each === (text.edit ?? 'add'));
  if (!edit) throw new InputError(`edit must be ${anyOf(EDITS)}, but it is "${text.edit}".`);
  if (edit === 'goal' && board.goals.length !== 1)
    throw new InputError('edit=goal needs a maze with one goal.');

  const solvers = configs.map(({ solver }) => solver.id);
  const conditions = text.challenge.split(/\band\b/).map((each) => readCondition(each, solvers));
  const most = text.most === undefined ? undefined : wholeNumber('most', text.most, 1, board.size);
  const answer = readAnswer(text.answer, board, edit);
  const limit = edit === 'goal' ? 1 : (most ?? Infinity);
  if (answer.length > limit) {
    throw new InputError(
      `the answer changes ${counted(answer.length, 'cell')}, but the limit is ${limit}.`,
    );
  }
  return { conditions, edit, most: edit === 'goal' ? undefined : most, answer };
}

function readCondition(written: string, solvers: readonly string[]): Condition {
  const text = written.trim();
  const parts = /^([^<>=!]+)(<=|>=|!=|[<>=])([^<>=!]+)$/.exec(text);
  if (!parts) {
    throw new InputError(
      `"${text}" is not a condition. Compare two terms with ${anyOf(Object.keys(MIRRORED))}, as in dfs.moves >= 2 * bfs.moves.`,
    );
  }
  const [left, right] = [parts[1], parts[3]].map((term) => readTerm(term.trim(), solvers));
  const operator = parts[2] as Operator;
  const results = [left, right].filter(isResult).length;
  if (results === 1) throw new InputError(`"${text}" compares a result with a number.`);
  if (results === 2 && MIRRORED[operator] !== operator)
    throw new InputError(`in "${text}", compare results with = or !=.`);

  if (typeof left === 'object') return { left, operator, right };
  if (typeof right === 'object') return { left: right, operator: MIRRORED[operator], right: left };
  throw new InputError(`"${text}" names no solver, so no change to the maze can alter it.`);
}

function isResult(term: Condition['right']): boolean {
  return typeof term === 'object' ? term.measure === 'result' : typeof term === 'string';
}

function readTerm(text: string, solvers: readonly string[]): Condition['right'] {
  const [, factor, rest] = /^(?:(\d+(?:\.\d+)?)\s*\*\s*)?([^]*)$/.exec(text)!;
  const times = Number(factor ?? 1);
  if (times === 0) throw new InputError(`"${text}" is always 0.`);
  if (/^\d+(\.\d+)?$/.test(rest)) return times * Number(rest);

  const term = RESULTS.find((each) => each === rest) ?? readReading(rest, times, solvers);
  if (factor && isResult(term)) throw new InputError(`"${text}" multiplies a result.`);
  return term;
}

function readReading(text: string, times: number, solvers: readonly string[]): Condition['left'] {
  const [, solver, word] = /^([\w-]+)\.(\w+)$/.exec(text) ?? [];
  const measure = MEASURES.find((each) => each === word);
  if (!measure) {
    const terms = ['a number', ...RESULTS, ...MEASURES.map((each) => `${solvers[0]}.${each}`)];
    throw new InputError(`"${text}" is not a term. Write ${anyOf(terms)}.`);
  }
  const lane = solvers.indexOf(solver);
  if (lane < 0)
    throw new InputError(`"${solver}" is not a solver of this fence. Use ${anyOf(solvers)}.`);
  if (solvers.lastIndexOf(solver) !== lane)
    throw new InputError(`this fence runs ${solver} twice, so "${text}" could mean either.`);
  return { lane, measure, times };
}

function readAnswer(text: string | undefined, board: Grid, edit: Edit): Node[] {
  if (!text)
    throw new InputError('a challenge needs an answer: the cells to change, as in answer=C2+D3.');
  return text.split('+').map((name, i, names) => {
    const find = (each: string): Node => findCell(board, each, 'answer');
    const node = find(name);
    const isRepeated = names.slice(0, i).map(find).includes(node);
    if (isRepeated) throw new InputError(`the answer's cell ${name} is given twice.`);
    const fault = objection(board, edit, node, name);
    if (fault) throw new InputError(`the answer's cell ${ENGLISH.textOf(fault)}`);
    return node;
  });
}
