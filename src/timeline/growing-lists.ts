// The lists of nodes and of edges that a lane shows under its frontier.
import type { Node } from '../core/problem.ts';
import type { Message } from '../locales/message.ts';
import type { ResultList } from '../solvers/solver.ts';
import type { Naming } from '../worlds/cell-names.ts';
import { edgeCost, edgeName, reportsCost } from './edge-names.ts';
import type { Lane } from './lane.ts';
import { laneNodeName } from './node-names.ts';

interface ListItem {
  readonly text: string;
  readonly cost?: string;
  /** The node, or both ends of the edge. */
  readonly nodes: readonly Node[];
}

export interface GrowingList {
  readonly title: Message;
  /** The list in the outcome that is the same as this one at the end. */
  readonly becomes: ResultList | undefined;
  lengthAt(step: number): number;
  itemAt(index: number): ListItem;
}

export function growingListsOf(lane: Lane, naming?: Naming): GrowingList[] {
  const { outcome, lastStep } = lane;
  const name = (node: Node): string => laneNodeName(lane, node, naming);
  const ofNodes = lane.layersWith('strip').map(({ title, data }): GrowingList => {
    const isSame = (nodes: readonly Node[] | null | undefined): boolean =>
      nodes?.length === data.length && nodes.every((node, i) => node === data.items.get(i));
    return {
      title,
      becomes: (['order', 'nodes'] as const).find((list) => isSame(outcome[list])),
      lengthAt: (step) => data.lengthAt(step),
      itemAt: (index) => ({ text: name(data.items.get(index)), nodes: [data.items.get(index)] }),
    };
  });
  const ofEdges = lane.layersWith('chosenEdges').map(({ title, data }): GrowingList => {
    const isSame =
      outcome.edges?.length === data.lengthAt(lastStep) &&
      outcome.edges.every((edge, i) => String(edge) === String(data.get(i)));
    return {
      title,
      becomes: isSame ? 'edges' : undefined,
      lengthAt: (step) => data.lengthAt(step),
      itemAt(index) {
        const edge = data.get(index);
        const cost = reportsCost(lane) ? edgeCost(lane, edge) : undefined;
        return { text: edgeName(lane, edge, name), cost, nodes: edge };
      },
    };
  });
  // Of two lists that are the same, as the visits and the finishes of a lone node are, the first is the result.
  return [...ofNodes, ...ofEdges].map((list, i, all) =>
    all.findIndex(({ becomes }) => becomes === list.becomes) < i
      ? { ...list, becomes: undefined }
      : list,
  );
}
