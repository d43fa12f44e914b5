import type { Node } from '../core/problem.ts';
import { StateView } from '../core/state-view.ts';
import type { State } from '../core/state.ts';
import { diagnose, ruleOf } from '../assessment/diagnose.ts';
import { MISTAKES, type Mistake } from '../assessment/mistakes.ts';
import { questionAfter } from '../assessment/question.ts';
import { say, the, type Sentence } from '../assessment/sentence.ts';
import { expectedIn, subjectOf, type Difference } from './difference.ts';
import { inFrontier, inPriorities, inStack, wasLowered } from './list-mistakes.ts';

export function likelyMistake(difference: Difference): Sentence | undefined {
  const { state, got, fault, earlier, isShared } = difference;
  if (isShared)
    return say`you yield the same array each time, and it has changed since. Yield a copy, as in [...queue].`;
  if (fault === 'ends') return endingEarly(difference);
  if (fault === 'goes on') return goingOn(state);
  if (!got!.event && expectsEveryEvent(state, earlier.length))
    return say`you yield once a visit, and these are the states of every event. Compare with visits(...) of them.`;
  if (fault === 'node') return inNode(difference, got!.node!);

  if (fault === 'heading')
    return say`a heading is 'up', 'right', 'down' or 'left', and after a move it is the way of that move.`;
  const misranked = inPriorities(state, got!);
  if (misranked || (fault !== 'frontier' && fault !== 'stack')) return misranked;
  const expected = expectedIn(state);
  if (!expected[fault]) {
    const has = expected.frontier ? 'a frontier' : expected.stack ? 'a stack' : 'a heading';
    return say`you yield a ${fault}, and this solver has ${has}.`;
  }
  if (state.kind === 'stack') return inStack(state, got!.stack!);
  return inFrontier(state, got!.frontier ?? got!.stack!.toReversed());
}

function expectsEveryEvent(state: State, agreed: number): boolean {
  const visits = StateView.runOf(state).visits.countUpTo(state.index);
  return state.index === agreed && visits !== agreed + 1;
}

function endingEarly({ state, earlier }: Difference): Sentence {
  if (earlier.length === 0)
    return say`it yields nothing. Yield a state for each visit, beginning with the start, and stop only when the goal is taken.`;
  if (state.outcome || expectsEveryEvent(state, earlier.length))
    return say`you yield once a visit, and these are the states of every event. Compare with visits(...) of them.`;
  const run = StateView.runOf(state);
  if (run.problem.isGoal(state.node))
    return say`you stop before yielding the goal. Stop when it is taken, not when it is added, and yield it first.`;
  const seen = state.kind === 'wavefront' ? state.frontier.find(run.problem.isGoal) : undefined;
  if (seen !== undefined)
    return say`you stop when the goal, ${the(seen)}, is added. This solver stops when it is taken.`;
  if (state.kind === 'stack' && earlier.length === 1)
    return say`you stop after the start. A recursive call needs yield* before it.`;
  return state.kind === 'stack' && state.parent(state.node) !== earlier.at(-1)
    ? say`you stop at a dead end. Pop it, and go on from the cell beneath.`
    : say`your loop ends while there is still a cell to visit.`;
}

function goingOn(last: State): Sentence {
  const { problem } = StateView.runOf(last);
  return problem.isGoal(last.node)
    ? say`you do not stop at the goal, ${the(last.node)}.`
    : say`you go on after the search is over.`;
}

/** The diagnosis is Predict's: the rule that would have chosen this node. */
function inNode({ state, got, earlier }: Difference, node: Node): Sentence | undefined {
  const subject = subjectOf(state);
  const { run } = subject;
  const visit = run.visits.countUpTo(state.index);
  if (visit <= 1) return say`you do not begin with the start, ${the(run.problem.start)}.`;
  if (visit !== earlier.length + 1) return undefined;
  if (node === earlier.at(-1) && state.kind === 'wavefront')
    return say`you yield ${the(node)} twice running. Is the yield inside the loop over neighbours, or is the cell added twice?`;

  if (wasLowered(state, state.node) && run.statusAt(node, state.index) === 'waiting')
    return say`you take ${the(node)} before ${the(state.node)}, which was lowered by a cheaper route. Do you lower a priority that is already waiting, and take the lowest?`;

  const question = questionAfter(subject, visit - 1)!;
  const findings = diagnose(question, node);
  // With the frontier in agreement so far, no tie-break can be to blame.
  const [first] = findings.filter(({ kind }) => kind !== 'tie' || !got!.frontier);
  const { kind, sentence } = first ?? findings[0];
  if (kind === 'aside' && state.kind === 'walker')
    return say`you stay on ${the(node)}. Yield only after a move, and turn back at a dead end.`;
  if (kind === 'aside')
    return say`you yield ${the(node)} again. Skip a cell that has been seen, and do not yield as you back up.`;
  if (kind === 'tie') {
    const also = findings[1] ? say` Or else: ${findings[1].sentence}` : [];
    return say`another tie-break, or another order of neighbours. You took ${the(node)}. ${sentence}${also}`;
  }
  if (kind === 'order' && state.kind === 'stack')
    return say`${MISTAKES.order}. You took ${the(node)}. ${sentence} If you push all the neighbours at once, a stack reverses them: compare with stackSearch.`;
  const detail = kind === 'newest' ? [] : say` You took ${the(node)}. ${sentence}`;
  return say`${MISTAKES[kind as Mistake]}.${detail} ${ruleOf(question)}`;
}
