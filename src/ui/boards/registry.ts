import type { Component } from 'svelte';
import type { World } from '../../worlds/world.ts';
import GraphBoard from '../graphs/GraphBoard.svelte';
import HexBoard from '../hexes/HexBoard.svelte';
import PuzzleBoard from '../puzzles/PuzzleBoard.svelte';
import Token from '../puzzles/Token.svelte';
import type { BoardProps, TokenProps } from './board-props.ts';
import MazeBoard from './MazeBoard.svelte';

/** The components for one kind of world. A token stands for a node whose name would say too little. */
interface BoardComponents {
  readonly Board: Component<BoardProps>;
  readonly Token?: Component<TokenProps>;
}

const COMPONENTS: Record<World['kind'], BoardComponents> = {
  maze: { Board: MazeBoard },
  graph: { Board: GraphBoard },
  hexes: { Board: HexBoard },
  puzzle: { Board: PuzzleBoard, Token },
};

export function drawingOf({ kind }: World): BoardComponents {
  return COMPONENTS[kind];
}
