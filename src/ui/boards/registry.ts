import type { Component } from 'svelte';
import type { World } from '../../worlds/world.ts';
import GraphBoard from '../graphs/GraphBoard.svelte';
import HexBoard from '../hexes/HexBoard.svelte';
import PuzzleBoard from '../puzzles/PuzzleBoard.svelte';
import Token from '../puzzles/Token.svelte';
import type { BoardProps, TokenProps } from './board-props.ts';
import MazeBoard from './MazeBoard.svelte';

/** How one kind of world is drawn. A token stands for a node whose name would say too little. */
interface Drawing {
  readonly kind: World['kind'];
  readonly Board: Component<BoardProps>;
  readonly Token?: Component<TokenProps>;
}

const mazeWorld: Drawing = { kind: 'maze', Board: MazeBoard };
const graphWorld: Drawing = { kind: 'graph', Board: GraphBoard };
const hexesWorld: Drawing = { kind: 'hexes', Board: HexBoard };
const puzzleWorld: Drawing = { kind: 'puzzle', Board: PuzzleBoard, Token };

const DRAWINGS = [mazeWorld, graphWorld, hexesWorld, puzzleWorld];

export function drawingOf({ kind }: World): Drawing {
  return DRAWINGS.find((each) => each.kind === kind)!;
}
