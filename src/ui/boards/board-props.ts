import type { Node } from '../../core/problem.ts';
import type { World } from '../../worlds/world.ts';
import type { Lane } from '../timeline/lane.ts';

/** What every kind of board is given. */
export interface BoardProps {
  lane: Lane;
  step: number;
  /** The nodes that have just been given a cheaper route. */
  improved: ReadonlySet<Node>;
  showsLook: boolean;
  pointed: Node | undefined;
  onpoint: (node: Node | undefined) => void;
  onchoose: (node: Node) => void;
}

export interface TokenProps {
  board: World;
  node: Node;
}
