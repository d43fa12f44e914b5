import type { Component } from 'svelte';
import { needsCanvas } from '../../timeline/scene/maze/drawing.ts';
import type { World, WorldKind } from '../../worlds/world.ts';
import { onDemand } from '../common/on-demand.svelte.ts';
import type { BoardProps, TokenProps } from './board-props.ts';
import MazeBoard from './MazeBoard.svelte';

/** How one kind of world is shown. A token stands for a node whose name would say too little. */
interface BoardView {
  readonly default: Component<BoardProps>;
  readonly Token?: Component<TokenProps>;
  isLarge?(board: World): boolean;
}

// Nearly every lesson has a maze. A page loads any other kind of board only if it shows one.
const VIEWS: Record<WorldKind, { readonly current?: BoardView }> = {
  maze: { current: { default: MazeBoard, isLarge: needsCanvas } },
  graph: onDemand('graphs/GraphBoard.svelte', () => import('../graphs/GraphBoard.svelte')),
  hexes: onDemand('hexes/HexBoard.svelte', () => import('../hexes/HexBoard.svelte')),
  puzzle: onDemand('puzzles/PuzzleBoard.svelte', () => import('../puzzles/PuzzleBoard.svelte')),
};

/** It is empty until its script has loaded. */
export function viewOf({ kind }: World): Partial<BoardView> {
  return VIEWS[kind].current ?? {};
}
