import type { Node } from '../../core/problem.ts';
import { choicesIn, type Question } from '../../assessment/question.ts';
import { nameIn } from '../preferences.svelte.ts';
import type { Lane } from '../../timeline/lane.ts';
import type { Turn } from './quiz.svelte.ts';

const LETTERS = 'ABCDE';
const MOST_LISTED = 60;

/** A puzzle's boards are not all drawn, so a few are offered. */
export function choicesFor(lane: Lane, question: Question): Node[] {
  return choicesIn(question, lane.board.kind === 'puzzle' ? LETTERS.length : MOST_LISTED);
}

/** A puzzle's boards are numbered as they are met, which would tell a queue's order. Choices get letters. */
export function nameFor(lane: Lane, turn: Turn | undefined, node: Node): string {
  if (lane.board.kind !== 'puzzle' || !turn || turn.isSettled) return nameIn(lane, node);
  const { question, mood, ruledOut } = turn;
  const isGuess = mood === 'wrong' || mood === 'tie';
  const letter = LETTERS[choicesFor(lane, question).indexOf(node)];
  return isGuess && (letter || ruledOut.includes(node))
    ? (letter ?? 'That board')
    : nameIn(lane, node);
}

export function labelFor(lane: Lane, node: Node, place: number): string {
  return lane.board.kind === 'puzzle' ? LETTERS[place] : nameIn(lane, node);
}
