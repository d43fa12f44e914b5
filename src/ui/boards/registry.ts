import type { Component } from 'svelte';
import type { World } from '../../worlds/world.ts';
import GraphBoard from '../graphs/GraphBoard.svelte';
import type { BoardProps } from './board-props.ts';
import MazeBoard from './MazeBoard.svelte';

const mazeWorld = { kind: 'maze', Board: MazeBoard };
const graphWorld = { kind: 'graph', Board: GraphBoard };

const BOARDS = [mazeWorld, graphWorld];

export function boardFor({ kind }: World): Component<BoardProps> {
  return BOARDS.find((each) => each.kind === kind)!.Board;
}
