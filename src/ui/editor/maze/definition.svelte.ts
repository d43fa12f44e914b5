import Wall from '@lucide/svelte/icons/brick-wall';
import Mountain from '@lucide/svelte/icons/mountain';
import { onMount, untrack } from 'svelte';
import { on } from 'svelte/events';
import { msg, t } from '../../../locales/editor.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import { provideEditor } from '../../boards/editor.ts';
import type { EditorDefinition } from '../editor-definition.ts';
import CostSelect from './CostSelect.svelte';
import { defaultMaze } from './default-maze.ts';
import ExportMaze from './ExportMaze.svelte';
import { MazeTools, provideMazeTools } from './maze-tools.svelte.ts';
import MazeLegend from './MazeLegend.svelte';
import MazePanel from './MazePanel.svelte';
import MazeStatus from './MazeStatus.svelte';
import { reduced } from './reduced.ts';
import Thumbnail from '../../boards/Thumbnail.svelte';
import { writeInWorker } from './write-in-worker.ts';

const MOST_CELLS_ON_MAIN_THREAD = 50_000;

export const mazeDefinition: EditorDefinition<Grid> = {
  provideTools(playground, notices) {
    const tools = provideMazeTools(new MazeTools(playground, notices));
    provideEditor(tools);
    onMount(() => {
      tools.generator.resume();
      return on(window, 'blur', () => tools.release());
    });
    $effect(() => {
      if (playground.playback.scenario.carving) untrack(() => tools.generator.followCarving());
    });
    return tools;
  },
  tools: [
    { tool: 'wall', Icon: Wall },
    { tool: 'cost', Icon: Mountain, Setting: CostSelect },
  ],
  Panel: MazePanel,
  Status: MazeStatus,
  Thumbnail,
  Legend: MazeLegend,
  Export: ExportMaze,
  defaultBoard: defaultMaze,
  label: ({ width, height }) => t('mazeEditor.label', { width, height }),
  describeFile: ({ width, height }, name) => msg('mazeEditor.file', { name, width, height }),
  reduced,
  describeSize: ([{ width, height }]) => msg('mazeEditor.size', { width, height }),
  backgroundWriter: ({ size }) => (size > MOST_CELLS_ON_MAIN_THREAD ? writeInWorker : undefined),
  text: {
    help: msg('mazeEditor.textHelp'),
    ownSymbols: /^[#.SG2-9\r\n]*$/,
    marksEnds: (text) => !/^\s*type\s/.test(text) && /[SGABP]/.test(text),
  },
};
