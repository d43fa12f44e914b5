import * as largeBoard from '../ui/boards/large/LargeBoard.svelte';
import { provide } from '../ui/common/on-demand.svelte.ts';
import * as codePanel from '../ui/player/CodePanel.svelte';
import * as foundPaths from '../ui/player/FoundPaths.svelte';
import * as frontierCurve from '../ui/player/FrontierCurve.svelte';
import * as markLabels from '../ui/player/MarkLabels.svelte';
import * as stepLimitNotice from '../ui/player/StepLimitNotice.svelte';
import * as searchTree from '../ui/player/SearchTree.svelte';
import * as tables from '../ui/player/Tables.svelte';
import * as diagnosis from '../ui/predict/diagnosis.ts';
import * as predict from '../ui/predict/predict.ts';
import * as graphBoard from '../ui/graphs/GraphBoard.svelte';
import * as graphLayout from '../ui/graphs/layout.ts';
import * as graphTags from '../ui/graphs/tags.ts';
import * as hexBoard from '../ui/hexes/HexBoard.svelte';
import * as puzzleBoard from '../ui/puzzles/PuzzleBoard.svelte';

/** A player may open with any of these, and a server and a browser must draw it alike. */
export function provideFirstParts(): void {
  provide('boards/large/LargeBoard.svelte', largeBoard);
  provide('graphs/GraphBoard.svelte', graphBoard);
  provide('graphs/layout.ts', graphLayout);
  provide('graphs/tags.ts', graphTags);
  provide('hexes/HexBoard.svelte', hexBoard);
  provide('puzzles/PuzzleBoard.svelte', puzzleBoard);
  provide('player/CodePanel.svelte', codePanel);
  provide('player/FoundPaths.svelte', foundPaths);
  provide('player/FrontierCurve.svelte', frontierCurve);
  provide('player/MarkLabels.svelte', markLabels);
  provide('player/StepLimitNotice.svelte', stepLimitNotice);
  provide('player/SearchTree.svelte', searchTree);
  provide('player/Tables.svelte', tables);
  provide('predict/diagnosis.ts', diagnosis);
  provide('predict/predict.ts', predict);
}
