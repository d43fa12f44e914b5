// The table with a row for each visit. Its columns come from the run's frontier and layers.
import type { Entries } from '../core/containers/entries.ts';
import type { Frontier } from '../core/containers/frontier.ts';
import type { Layer } from '../core/layers.ts';
import type { Node } from '../core/problem.ts';
import { amount } from '../core/words.ts';
import { inOrder, type Message, type Value } from '../locales/message.ts';
import { msg } from '../locales/timeline.ts';
import { READY, type Lane } from './lane.ts';
import { valueText } from './node-labels.ts';

/** On a larger board, only the nodes that a visit names are searched for changes. */
const MOST_COMPARED = 5000;

interface Row {
  readonly visit: number;
  /** The step that the row shows, and the step that the reader has come to. */
  readonly step: number;
  readonly upTo: number;
  name(node: Node): string;
  /** A list is cut off after so many items. */
  readonly most: number;
}

export interface Column {
  readonly heading: Message;
  /** The lists come last, and share the spare width. */
  readonly isList?: boolean;
  /** It is filled in after its row, so it tells of later steps. */
  readonly isFilledLater?: boolean;
  cell(row: Row): Value;
}

export function traceColumns(lane: Lane): Column[] {
  const { run, board } = lane;
  const { frontier, queues, walker } = run;
  const headingOf = ({ title }: Layer): Message => ({
    ...title,
    values: { ...title.values, isHeading: true },
  });
  const tables = (['label', 'colour', 'column'] as const).flatMap((role) => lane.layersWith(role));
  return [
    { heading: msg('traceTable.step'), cell: ({ visit }) => visit },
    ...lane.layersWith('counter').map((layer): Column => ({
      heading: headingOf(layer),
      cell: ({ step }) => amount(layer.data.at(step) ?? 0),
    })),
    {
      heading: msg('traceTable.node', { kind: run.kind, world: board.kind }),
      cell: ({ visit, name }) => (visit > 0 ? name(lane.visitedIn(visit)!) : ''),
    },
    ...tables
      .filter(({ role, isDerived }) => isDerived && role === 'column')
      .map((layer): Column => ({
        heading: headingOf(layer),
        isFilledLater: true,
        cell: ({ visit, upTo }) =>
          valueText(layer, layer.data.at(lane.visitedIn(visit) ?? -1, upTo) ?? ''),
      })),
    ...(walker
      ? [
          {
            heading: msg('traceTable.heading'),
            isList: true,
            cell: ({ step }: Row) =>
              msg('traceTable.direction', { direction: walker.headingAt(step) }),
          },
        ]
      : (queues.length > 0 ? queues : [frontier!]).map((each) => frontierColumn(lane, each))),
    ...tables
      .filter(({ isDerived }) => !isDerived)
      .map((layer): Column => ({
        heading: headingOf(layer),
        isList: true,
        cell: (row) => changesIn(lane, layer, row),
      })),
    ...lane.layersWith('strip').map((layer): Column => ({
      heading: headingOf(layer),
      isList: true,
      cell({ step, name, most }) {
        const size = layer.data.lengthAt(step);
        return inOrder(
          cut(
            layer.data.items
              .slice(Math.max(0, size - most), size)
              .map(name)
              .reverse(),
            size,
          ).reverse(),
        );
      },
    })),
  ];
}

/** A wavefront has a row 0, for the frontier before anything is taken. */
export function firstRow({ run }: Lane): number {
  return run.kind === 'wavefront' ? 0 : 1;
}

/** One visit, as it stood by step `upTo`. */
export function traceRow(
  lane: Lane,
  visit: number,
  upTo: number,
  name: Row['name'],
  most: number,
): Value[] {
  const row = { visit, step: Math.min(lane.stepShownFor(visit), upTo), upTo, name, most };
  return traceColumns(lane).map((column) => column.cell(row));
}

function cut(items: Value[], size: number): Value[] {
  return size > items.length
    ? [...items, msg('traceTable.more', { count: size - items.length })]
    : items;
}

function frontierColumn(lane: Lane, frontier: Frontier): Column {
  const order = lane.layer('priority')?.symbol ?? frontier.takes;
  return {
    heading: msg('traceTable.frontier', { name: frontier.name, order, world: lane.board.kind }),
    isList: true,
    cell({ step, name, most }) {
      const items: Value[] = frontier.nodesAt(step, 0, most).map(name);
      const queue = frontier as Entries;
      for (const [i, entry] of queue.hasPriorities
        ? queue.entriesAt(step, 0, most).entries()
        : []) {
        const score = queue.scoreOf!(entry, step);
        if (score) items[i] = msg('traceTable.keyed', { name: items[i], key: amount(score.key) });
      }
      const all = cut(items, frontier.sizeAt(step));
      return inOrder(frontier.takes === 'newest' ? all.reverse() : all);
    },
  };
}

/** The values that a table has been given since the row before. */
function changesIn(
  lane: Lane,
  layer: Layer<'label' | 'colour' | 'column'>,
  { visit, step, name, most }: Row,
): Value {
  const before = visit > firstRow(lane) ? lane.stepShownFor(visit - 1) : READY;
  const { size } = lane.board;
  const nodes =
    size <= MOST_COMPARED
      ? Array.from({ length: size }, (_, node) => node)
      : new Set(
          lane
            .statesBetween(before, step)
            .flatMap(({ node, neighbour }) => [node, neighbour ?? node]),
        );
  const changed = [...nodes].filter(
    (node) => layer.data.at(node, step) !== layer.data.at(node, before),
  );
  const items = changed.slice(0, most).map((node) =>
    msg('traceTable.changed', {
      name: name(node),
      value: valueText(layer, layer.data.at(node, step)!),
    }),
  );
  return inOrder(cut(items, changed.length));
}
