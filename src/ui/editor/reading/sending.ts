// Boards and refusals as plain data, which can cross from a worker. Its long lists are typed arrays.
import { InputError } from '../../../core/input-error.ts';
import type { Message, Text } from '../../../locales/message.ts';
import { withWords } from '../../../locales/with-words.ts';
import { Graph } from '../../../worlds/graph/graph.ts';
import { graphFromData, graphToData, type GraphData } from '../../../worlds/graph/graph-data.ts';
import { Hexes } from '../../../worlds/hex/hexes.ts';
import type { Cells } from '../../../worlds/maze/cells.ts';
import { Grid } from '../../../worlds/maze/grid.ts';
import { Puzzle } from '../../../worlds/puzzle/puzzle.ts';
import { pack, unpack, type Packed } from '../../../worlds/registry.ts';

type Sent =
  | { sentAs: 'refusal'; detail: Text; line: number | undefined }
  | ({ sentAs: 'maze'; cells: Cells } & Pick<Grid, 'start' | 'goals'>)
  | { sentAs: 'graph'; graph: GraphData }
  | { sentAs: 'packed'; packed: Packed };

function instanceToData(value: object): Sent | undefined {
  if (value instanceof InputError)
    return { sentAs: 'refusal', detail: value.detail, line: value.line };
  if (value instanceof Grid) {
    const { start, goals } = value;
    return { sentAs: 'maze', cells: value.copyCells(), start, goals };
  }
  if (value instanceof Graph) return { sentAs: 'graph', graph: graphToData(value) };
  if (value instanceof Hexes || value instanceof Puzzle)
    return { sentAs: 'packed', packed: pack(value) };
  return undefined;
}

/** Leaves out functions. It adds to `buffers` those that can be transferred. */
export function toData(value: unknown, buffers: ArrayBuffer[] = []): unknown {
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value)) {
    buffers.push(value.buffer as ArrayBuffer);
    return value;
  }
  if (Array.isArray(value)) return value.map((each) => toData(each, buffers));
  const entries = Object.entries(instanceToData(value) ?? value);
  return Object.fromEntries(entries.map(([key, each]) => [key, toData(each, buffers)]));
}

/** `pause` comes after each graph, since a file may have many readings and a large graph is slow to build. */
export async function fromData(data: unknown, pause?: () => Promise<void>): Promise<unknown> {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return data;
  if ('english' in data) return withWords(data as Message);
  if ('sentAs' in data) return instanceFrom(data as Sent, pause);
  const entries: [string, unknown][] = [];
  for (const [key, each] of Object.entries(data)) entries.push([key, await fromData(each, pause)]);
  return Array.isArray(data) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

async function instanceFrom(sent: Sent, pause?: () => Promise<void>): Promise<unknown> {
  if (sent.sentAs === 'refusal') return new InputError(withWords(sent.detail), sent.line);
  if (sent.sentAs === 'maze') return new Grid(sent.cells, sent.start, sent.goals);
  if (sent.sentAs === 'packed') return unpack(sent.packed);
  const graph = graphFromData(sent.graph);
  await pause?.();
  return graph;
}
