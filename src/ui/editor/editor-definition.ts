import type { Component, ComponentProps, Snippet } from 'svelte';
import type { EdgeDirection } from '../../importers/importer.ts';
import type { Message, Value } from '../../locales/message.ts';
import type { Snapshot } from '../../storage/scenario.ts';
import type { World } from '../../worlds/world.ts';
import type { Notices } from '../common/notices.svelte.ts';
import type { ExcerptOptions } from './graph/excerpt.ts';
import type ExportMaze from './maze/ExportMaze.svelte';
import type MazeLegend from './maze/MazeLegend.svelte';
import type { writeInWorker } from './maze/write-in-worker.ts';
import type { Playground } from './playground.svelte.ts';

export type BackgroundWriter = typeof writeInWorker;
export type CommonTool = 'erase' | 'start' | 'goal' | 'inspect';
export type Tool = CommonTool | 'wall' | 'cost' | 'move' | 'node' | 'edge';

/** All that the playground needs to edit one kind of board. */
export interface EditorDefinition<Board extends World = World> {
  /** Called once, as the playground's component starts. The components below find the tools in its context. */
  provideTools(playground: Playground, notices: Notices): { tool: Tool };
  /** The tools that come before the common ones. `Setting` stands beside the tool's button. */
  readonly tools: readonly { tool: Tool; Icon: Component; Setting?: Component }[];
  /** The settings beside the player. Its children are the solvers' settings. */
  readonly Panel: Component<{ children: Snippet; ontext: () => void }>;
  /** What is wrong with the board, or else how to use the tool. */
  readonly Status: Component;
  /** A picture that is small enough for the list of recent boards. */
  readonly Thumbnail?: Component<{ board: Board }>;
  /** Lets the user say what the symbols in a file mean. */
  readonly Legend?: typeof MazeLegend;
  /** Saves the board for other programs. */
  readonly Export?: Component<Omit<ComponentProps<typeof ExportMaze>, 'board'> & { board: Board }>;
  defaultBoard(): Snapshot;
  /** Names the board in the list of recent boards. */
  label(board: Board): string;
  /** Says how large the board in the file of this name is. */
  describeFile(board: Board, name: Value): Message;
  /** The size of one or several readings of a file. */
  describeSize(boards: readonly Board[]): Message;
  /** The part of the board that a small picture can show. */
  excerpt?(board: Board, options: ExcerptOptions): Board;
  /** All of the board, with no more detail than a picture can show. */
  reduced?(board: Board): Board;
  /** Whether even a large picture shows only a part. */
  isSlowToDraw?(board: Board): boolean;
  /** The ways in which its edges run, where the user may choose that. */
  directionsIn?(board: Board): EdgeDirection[];
  /** Gives a way to write the board off the main thread, if it is so large as to need one. */
  backgroundWriter?(board: Board): BackgroundWriter | undefined;
  /** For "Edit as text". */
  readonly text: {
    readonly help: Message;
    /** Text that matches is this kind of board, whatever else it could be. */
    readonly ownSymbols?: RegExp;
    /** Given where the text cannot always mark the start and goal. */
    marksEnds?(text: string): boolean;
    /** Gives the same result for a board's text before and after the board is stored. */
    normalise?(text: string): string;
  };
}
