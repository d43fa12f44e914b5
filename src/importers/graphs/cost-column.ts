// Decides which of an edge's columns or attributes is its cost.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { oneOf } from '../../locales/message.ts';
import type { Edge } from './parsed-graph.ts';
import { isAmount } from './numbers.ts';

export const NO_COST = 'none';

/** Headings that say "cost", and after them those that name a measure. */
const COST_HEADINGS = [
  /weight|cost|^(w|wt|peso|poids|coût|gewicht|kosten|вес|стоимость|权重|权值)$/i,
  /dist|length|\b(len|km|kms|m)\b|_km|mile|time|minut|(\b|_)(mins?|secs?|hrs?)\b|second|hour|dura|zeit|dauer|tiempo|temps|время|时间|price|fare|расстояние|距离/i,
];
const NEVER =
  /(^|[\W_]|edge|row|osm)(ids?|no|nr|num|code)$|^(id\W|unnamed|(|#|no\.?|nr|key|index|ts)$)|stamp|date|year|epoch|unix/i;
/** Numbers this large are times in seconds since 1970. */
const TIMESTAMP = /^\d{9,}(\.\d+)?$/;

export const isNeverCost = (heading: string): boolean =>
  NEVER.test(heading.replace(/(?<=[a-z])I[Dd]$/, '_id'));

/** The columns that may be the cost. With none, every edge costs 1, and with several the user is asked. */
export function costColumns(edges: readonly Edge[], asked: string | undefined): string[] {
  const columns = new Map<string, string[]>();
  for (const { values = [] } of edges)
    for (const [name, value] of values) {
      if (!columns.has(name)) columns.set(name, []);
      if (value !== '') columns.get(name)!.push(value);
    }
  if (asked !== undefined) return askedColumn([...columns.keys()], String(asked));

  const allowed = [...columns].filter(
    ([name, values]) => !isNeverCost(name) && !values.every((value) => TIMESTAMP.test(value)),
  );
  const numeric = allowed.filter(([, values]) => values.some(isAmount));
  const [said, measures] = COST_HEADINGS.map((words) =>
    allowed.filter(([name]) => words.test(name)),
  );
  // A column that is headed as a cost is chosen even if it holds `5 km`, so that it is refused.
  const ranks = [said, measures].map((rank) =>
    rank.filter(([, values]) => values.some((value) => /\d/.test(value))),
  );
  return ([...ranks, said, numeric].find((rank) => rank.length > 0) ?? []).map(([name]) => name);
}

function askedColumn(names: readonly string[], asked: string): string[] {
  const found = names.find((name) => name.toLowerCase() === asked.toLowerCase());
  if (found !== undefined) return [found];
  if (asked === NO_COST) return [];
  const choices = oneOf([...names.filter(Boolean).slice(0, 9), NO_COST]);
  throw new InputError(msg('graphFile.noSuchColumn', { asked, choices }));
}
