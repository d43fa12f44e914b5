import type { Node } from '../../core/problem.ts';
import { choicesIn, type Question } from '../../assessment/question.ts';
import { t } from '../../locales/assessment.ts';
import { definitionOf } from '../../worlds/registry.ts';
import { nameIn } from '../preferences.svelte.ts';
import type { Lane } from '../../timeline/lane.ts';
import type { Turn } from './turn.ts';

const LETTERS = 'ABCDE';
const MOST_LISTED = 60;

/** Nodes that are numbered as they are met would tell a queue's order, so a few are offered by letter. */
const hasLetters = ({ board }: Lane): boolean => definitionOf(board).numbersNodes;

export function choicesFor(lane: Lane, question: Question): Node[] {
  return choicesIn(question, hasLetters(lane) ? LETTERS.length : MOST_LISTED);
}

export function nameFor(lane: Lane, turn: Turn | undefined, node: Node): string {
  if (!hasLetters(lane) || !turn || turn.isSettled) return nameIn(lane, node);
  const { question, mood, ruledOut } = turn;
  const isGuess = mood === 'wrong' || mood === 'tie';
  const letter = LETTERS[choicesFor(lane, question).indexOf(node)];
  return isGuess && (letter || ruledOut.includes(node))
    ? (letter ?? t('feedback.thatBoard'))
    : nameIn(lane, node);
}

export function labelFor(lane: Lane, node: Node, place: number): string {
  return hasLetters(lane) ? LETTERS[place] : nameIn(lane, node);
}
