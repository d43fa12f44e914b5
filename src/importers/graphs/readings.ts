// Turns parsed graphs into readings: one for each direction and cost column that the file leaves open.
import { attempt, InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { movesAlong, type Graph } from '../../worlds/graph/graph.ts';
import { EDGE_DIRECTIONS, type Importer, type Reading, type Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { GARBLED, garbled } from '../text.ts';
import { withAssumedDirection } from './assumed-direction.ts';
import { buildGraph } from './builder.ts';
import { costColumns, NO_COST } from './cost-column.ts';
import { endsIn } from './graph-text.ts';
import { assertRoom, type ParsedGraph } from './parsed-graph.ts';

interface GraphFormat extends Pick<Importer, 'fit'> {
  /** Several parsed graphs each have a `choice`. */
  list(source: Source, settings: Settings): ParsedGraph | ParsedGraph[];
}

export function graphImporter({ fit, list }: GraphFormat): Importer {
  return {
    kind: 'graph',
    fit,
    read(source, settings) {
      const results = [list(source, settings)]
        .flat()
        .flatMap((parsed) => readingsOf(parsed, source, settings));
      const readings = results.filter((each): each is Reading<Graph> => 'board' in each);
      if (readings.length === 0) throw results[0];
      for (const { name } of source.mayBeGarbled ? readings[0].board.vertices : [])
        if (GARBLED.test(name)) throw garbled(name);
      const isUnsure = results.length > readings.length && readings[0].choice?.cost !== undefined;
      return distinct(readings).map((each) => ({ ...each, isUnsure }));
    },
  };
}

type Result = Reading<Graph> | InputError;

function readingsOf(parsed: ParsedGraph, source: Source, settings: Settings): Result[] {
  assertRoom(0, parsed.edges.length);
  const isOpen = !settings.direction && parsed.edges.some((edge) => edge.isOneWay === undefined);
  const directions = isOpen ? EDGE_DIRECTIONS : [settings.direction];
  const columns = costColumns(parsed.edges, settings.cost);
  const ends = parsed.ends ?? endsIn(source);

  return directions.flatMap((direction) =>
    (columns.length > 0 ? columns : [undefined]).map((column) => {
      const edges = parsed.edges.map((edge) => ({
        ...edge,
        isOneWay: (settings.direction ? undefined : edge.isOneWay) ?? direction === 'one-way',
        cost: edge.values?.get(column!) || (settings.cost === NO_COST ? undefined : edge.cost),
      }));
      const notes = [...parsed.notes];
      if (column !== undefined && !/^\d+$/.test(column))
        notes.push(msg('graphFile.costColumn', { column }));
      else if (columns.length === 0 && parsed.edges.some(({ values }) => values?.size))
        notes.push(msg('graphFile.noCostColumn'));
      const choice = {
        ...parsed.choice,
        ...(isOpen && { direction }),
        ...(columns.length > 1 && { cost: column }),
      };
      const mayBeUndirected = parsed.mayBeUndirected && !direction;
      const decided = { ...parsed, edges, ends, notes, mayBeUndirected };
      const isAssumed = isOpen || (mayBeUndirected && edges.some((edge) => edge.isOneWay));
      return attempt(() => {
        const reading = { ...buildGraph(decided, settings), choice };
        return isAssumed ? withAssumedDirection(reading, settings) : reading;
      });
    }),
  );
}

/**
 * Readings that allow the same moves between the same ends are one reading. If nothing says that
 * edges listed from both ends are arrows, they are not.
 */
function distinct(readings: readonly Reading<Graph>[]): Reading<Graph>[] {
  if (readings.length === 1) return [...readings];
  const keys = readings.map(({ board: { links, name, start, goals } }) =>
    links
      .flatMap((link) =>
        movesAlong(link).map((move) => `${move.map(name).join('\t')}\t${link.cost}`),
      )
      .sort()
      .concat([start, ...goals].map(name))
      .join('\n'),
  );
  return [...new Set(keys)].map((key) => {
    const alike = readings.filter((_, i) => keys[i] === key);
    return alike.find(({ board }) => !board.hasOneWayEdges) ?? alike[0];
  });
}
