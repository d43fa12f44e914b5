import type { Node } from '../../core/problem.ts';
import type { World } from '../../worlds/world.ts';
import type { Playback } from '../player/playback.svelte.ts';
import type { Lane } from '../../timeline/lane.ts';

/** What every kind of board is given. */
export interface BoardProps {
  lane: Lane;
  step: number;
  /** Large boards of one player pan and zoom together, and a graph labels what its sentence names. */
  player?: Playback;
  /** The nodes that have just been given a cheaper route. */
  improved: ReadonlySet<Node>;
  showsLook: boolean;
  /** Only in a quiz, where the board must not tell what is to come: the wrong answers so far. */
  ruledOut?: readonly Node[];
  pointed: Node | undefined;
  onpoint: (node: Node | undefined) => void;
  onchoose: (node: Node) => void;
}

export interface TokenProps {
  board: World;
  node: Node;
}

export function enterHelp(noun: string, ruledOut: BoardProps['ruledOut']): string {
  return ruledOut ? `Enter gives a ${noun} as your answer.` : `Enter jumps to a ${noun}'s visit.`;
}
