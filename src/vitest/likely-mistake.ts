import type { Node } from '../core/problem.ts';
import { StateView } from '../core/state-view.ts';
import type { State } from '../core/state.ts';
import { diagnose, ruleOf } from '../assessment/diagnose.ts';
import { questionAfter } from '../assessment/question.ts';
import { msg } from '../locales/assessment.ts';
import { ENGLISH } from '../locales/format.ts';
import type { Message } from '../locales/message.ts';
import { inAlgorithm, isSearch } from './algorithm-mistakes.ts';
import { expectedIn, named, nameIn, solverRunOf, type Difference } from './difference.ts';
import { inFrontier, inPriorities, inStack, wasLowered } from './list-mistakes.ts';

const ONCE_A_VISIT =
  'you yield once for each visit, but these are the states of every event. Compare with visits(...) of them.';

export function likelyMistake(difference: Difference): string | undefined {
  const { state, got, fault, earlier, isShared } = difference;
  if (isShared)
    return 'you yield the same array each time, and it has changed since. Yield a copy, as in [...queue].';
  if (!isSearch(state)) {
    const skipsEvents =
      fault !== 'goes on' && !got?.event && expectsEveryEvent(state, earlier.length);
    return skipsEvents && (got ?? earlier.length > 0) ? ONCE_A_VISIT : inAlgorithm(difference);
  }
  if (fault === 'ends') return endingEarly(difference);
  if (fault === 'goes on') return goingOn(state);
  if (!got!.event && expectsEveryEvent(state, earlier.length)) return ONCE_A_VISIT;
  if (fault === 'node') return inNode(difference, got!.node!);

  if (fault === 'heading')
    return `a heading is 'up', 'right', 'down' or 'left', and after a move it is the direction of that move.`;
  const misranked = inPriorities(state, got!);
  if (misranked || (fault !== 'frontier' && fault !== 'stack')) return misranked;
  const expected = expectedIn(state);
  if (!expected[fault]) {
    const has = expected.frontier ? 'a frontier' : expected.stack ? 'a stack' : 'a heading';
    return `you yield a ${fault}, and this solver has ${has}.`;
  }
  if (state.kind === 'stack') return inStack(state, got!.stack!);
  return inFrontier(state, got!.frontier ?? got!.stack!.toReversed());
}

function expectsEveryEvent(state: State, agreed: number): boolean {
  const visits = StateView.runOf(state).visits.countUpTo(state.index);
  return state.index === agreed && visits !== agreed + 1;
}

function endingEarly({ state, earlier }: Difference): string {
  const run = StateView.runOf(state);
  const end = run.problem.goals?.length === 0 ? 'nothing is left to visit' : 'the goal is taken';
  if (earlier.length === 0)
    return `it yields nothing. Yield a state for each visit, beginning with the start, and stop only when ${end}.`;
  if (state.outcome || expectsEveryEvent(state, earlier.length)) return ONCE_A_VISIT;
  if (run.problem.isGoal(state.node))
    return 'you stop before yielding the goal. Stop when it is taken, not when it is added, and yield it first.';
  const seen = state.kind === 'wavefront' ? state.frontier.find(run.problem.isGoal) : undefined;
  if (seen !== undefined)
    return named('goal-seen', `you stop when the goal, ${nameIn(state, seen)}, is added.`);
  if (state.kind === 'stack' && earlier.length === 1)
    return 'you stop after the start. A recursive call needs yield* before it.';
  return state.kind === 'stack' && state.parent(state.node) !== earlier.at(-1)
    ? 'you stop at a dead end. Pop it, and go on from the cell below it on the stack.'
    : 'your loop ends while there is still a cell to visit.';
}

function goingOn(state: State): string {
  const { problem } = StateView.runOf(state);
  return problem.isGoal(state.node)
    ? `you do not stop at the goal, ${nameIn(state, state.node)}.`
    : 'you go on after the search is over.';
}

/** A report says "cell" on any board. */
function inEnglish(state: State, ...messages: Message[]): string {
  const text = messages.map((each) => ({ ...each, values: { ...each.values, world: 'maze' } }));
  return ENGLISH.textOf(text, (node) => nameIn(state, node));
}

/** The diagnosis is Predict's: the rule that would have chosen this node. */
function inNode({ state, got, earlier }: Difference, node: Node): string | undefined {
  const solverRun = solverRunOf(state);
  const { run } = solverRun;
  const visit = run.visits.countUpTo(state.index);
  if (visit <= 1) return `you do not begin with the start, ${nameIn(state, run.problem.start)}.`;
  if (visit !== earlier.length + 1) return undefined;
  if (node === earlier.at(-1) && state.kind === 'wavefront')
    return `you yield ${nameIn(state, node)} twice in a row. Is the yield inside the loop over neighbours, or is the cell added twice?`;

  if (wasLowered(state, state.node) && run.statusAt(node, state.index) === 'waiting')
    return `you take ${nameIn(state, node)} before ${nameIn(state, state.node)}, whose priority was lowered by a cheaper path. Do you lower a priority that is already waiting, and take the lowest?`;

  const question = questionAfter(solverRun, visit - 1)!;
  const diagnoses = diagnose(question, node);
  // With the frontier in agreement so far, no tie-break can be to blame.
  const [first] = diagnoses.filter(({ kind }) => kind !== 'tie' || !got!.frontier);
  const { kind, sentence } = first ?? diagnoses[0];
  const took = `You took ${nameIn(state, node)}. ${inEnglish(state, sentence)}`;
  if (kind === 'aside' && state.kind === 'walker')
    return `you stay on ${nameIn(state, node)}. Yield only after a move, and turn back at a dead end.`;
  if (kind === 'aside')
    return `you yield ${nameIn(state, node)} again. Skip a cell that has been seen, and do not yield when you backtrack.`;
  if (kind === 'tie') {
    const also = diagnoses[1] ? ` Or else: ${inEnglish(state, diagnoses[1].sentence)}` : '';
    return `another rule for ties, or another order of neighbours. ${took}${also}`;
  }
  const mistake = inEnglish(state, msg(`mistake.${kind}`));
  if (kind === 'order' && state.kind === 'stack')
    return `${mistake}. ${took} If you push all the neighbours at once, a stack reverses them: compare with stackSearch.`;
  const detail = kind === 'newest' ? '' : ` ${took}`;
  return `${mistake}.${detail} ${inEnglish(state, ...ruleOf(question))}`.trimEnd();
}
