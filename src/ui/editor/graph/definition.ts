import AddNode from '@lucide/svelte/icons/circle-plus';
import Move from '@lucide/svelte/icons/move';
import Edge from '@lucide/svelte/icons/spline';
import { msg, t } from '../../../locales/editor.ts';
import { inOrder, oneOf } from '../../../locales/message.ts';
import type { Graph } from '../../../worlds/graph/graph.ts';
import { provideGraphEditor } from '../../graphs/editor.ts';
import type { EditorDefinition } from '../editor-definition.ts';
import { defaultGraph } from './default-graph.ts';
import { excerptOf } from './excerpt.ts';
import { editorOf } from './graph-surface.ts';
import { GraphTools, provideGraphTools } from './graph-tools.svelte.ts';
import GraphPanel from './GraphPanel.svelte';
import GraphStatus from './GraphStatus.svelte';

const MOST_NAMES = 4;
const LONGEST_LABEL = 70;
/** A graph with more nodes and edges than this is slow to lay out. */
const LARGEST_DRAWN = 500;

export const graphDefinition: EditorDefinition<Graph> = {
  provideTools(playground, notices) {
    const tools = provideGraphTools(new GraphTools(playground, notices));
    provideGraphEditor(editorOf(tools));
    return tools;
  },
  tools: [
    { tool: 'move', Icon: Move },
    { tool: 'node', Icon: AddNode },
    { tool: 'edge', Icon: Edge },
  ],
  Panel: GraphPanel,
  Status: GraphStatus,
  defaultBoard: defaultGraph,
  label({ size, links, vertices }) {
    const names = inOrder(vertices.slice(0, MOST_NAMES).map(({ name }) => name));
    const label = t('graphEditor.label', { nodes: size, edges: links.length, names });
    const isCut = size > MOST_NAMES || label.length > LONGEST_LABEL;
    return isCut ? `${label.slice(0, LONGEST_LABEL)}…` : label;
  },
  describeFile: ({ size, links }, name) =>
    msg('graphEditor.file', { name, nodes: size, edges: links.length }),
  // Graphs whose edges begin in different rows may differ in size.
  describeSize(graphs) {
    const sizes = [...new Set(graphs.map(({ size }) => size))].sort((a, b) => a - b);
    const counts = oneOf(sizes.map((count) => msg('graphEditor.count', { count })));
    return msg('graphEditor.size', { counts, largest: sizes.at(-1) });
  },
  excerpt: excerptOf,
  isSlowToDraw: ({ size, links }) => size + links.length > LARGEST_DRAWN,
  directionsIn: ({ hasOneWayEdges, hasTwoWayEdges }) => [
    ...(hasOneWayEdges ? (['one-way'] as const) : []),
    ...(hasTwoWayEdges ? (['both-ways'] as const) : []),
  ],
  text: {
    help: msg('graphEditor.textHelp'),
    // A graph lists its nodes in another order once it has been stored and read.
    normalise: (text) => text.split('\n').sort().join('\n'),
  },
};
