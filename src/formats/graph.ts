import { InputError } from '../core/input-error.ts';
import { numberedByName, NumberedGraph, type GraphProblem } from '../core/numbered-graph.ts';
import type { Node } from '../core/problem.ts';
import {
  checkedName,
  findNode,
  Graph,
  LONGEST_NAME,
  MAX_EDGES,
  MAX_NODES,
} from '../worlds/graph.ts';
import { decodeText, tidiedLine } from './decode.ts';
import { Builder, tooLarge } from './graphs/builder.ts';
import { dialectOf, ENDING, looksLikeGraph, unquoted } from './graphs/dialects.ts';
import { GRAPH_HELP, readStatement } from './graphs/lines.ts';
import { paired } from './graphs/pairing.ts';
import { assertRoom, statementOf, type Listing, type Numbered } from './graphs/statements.ts';
import type { Endpoints, Noted, Reading } from './maze.ts';
import { assertFileSize, isDrawn, splitLines, withoutFence, type Line } from './text.ts';

/** Room for every edge both ways, every node, and as many comments again. */
const MAX_LINES = 4 * MAX_EDGES;
const COMMENT = /^\s*(#|\/\/)/;

/**
 * Reads a graph in our own format, or as CSV, an adjacency list, DOT or Mermaid.
 * A node whose name is a whole number is that number.
 *
 * @example parseGraph('start S\ngoal G\nS - A 2\nA -> G 3\nA estimate=3 at=10,20')
 */
export function parseGraph(
  input: string | Uint8Array,
  endpoints: Endpoints = {},
): GraphProblem & Noted {
  const { graph, notes } = readGraph(input, endpoints);
  const numbered = Object.assign(numberedByName(graph), { notes });
  // Solvers run on the graph inside a numbered one, and would not see a change made to the outer.
  return numbered instanceof NumberedGraph ? Object.freeze(numbered) : numbered;
}

export function isGraph(text: string): boolean {
  return looksLikeGraph(linesOf(text, MAX_NODES).map(tidiedLine));
}

export function readGraph(
  input: string | Uint8Array,
  reading: Reading = {},
): { graph: Graph; notes: string[] } {
  if (typeof input !== 'string' && !(input instanceof Uint8Array))
    throw new TypeError('a graph must be given as a string, or as the bytes of a file');
  assertFileSize(input.length);
  const { text, notes } =
    typeof input === 'string' ? { text: input, notes: [] as string[] } : decodeText(input);
  const lines = linesOf(text, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw tooLarge();
  const remarks = lines.filter((line) => COMMENT.test(line.text)).map((line) => line.text.trim());
  const { statements, aliases } = readStatements(
    lines.filter((line) => !COMMENT.test(line.text)),
    notes,
  );

  const builder = new Builder(statements);
  for (const statement of statements) {
    if (statement.says === 'edge') onLine(statement.line, () => builder.addEdge(statement));
    if (statement.says === 'node') onLine(statement.line, () => builder.describe(statement.vertex));
  }
  const { vertices, links, nodes } = builder;
  if (vertices.length === 0) throw new InputError(`this graph has no nodes. ${GRAPH_HELP}`);

  function ends(role: 'start' | 'goal'): Node[] {
    const find = (name: string): Node =>
      findNode(nodes, nodes.has(name) ? name : (aliases?.get(name) ?? name), `the ${role}`);
    const given = [reading[role] ?? []].flat().map(String);
    if (given.length > 0) return given.map(find);
    const written = statements.flatMap((each) => (each.says === role ? each : []));
    if (role === 'start' && written.length > 1)
      throw new InputError('there is a second start. Keep one.', written[1].line);
    const none = statements.find((each) => role === 'goal' && each.says === 'no goal');
    if (none && written.length > 0)
      throw new InputError('the graph has both a goal and "no goal". Keep one.', none.line);
    if (none || written.length > 0)
      return written.map(({ name, line }) => onLine(line, () => find(name)));

    const named = vertices.find(({ name }) => [role, role[0]].includes(name.toLowerCase()));
    const { name } =
      (vertices.some((each) => /^(s|start)$/i.test(each.name)) && named) ||
      vertices.at(role === 'goal' ? -1 : 0)!;
    if (reading.needsEnds) {
      const or = role === 'goal' ? ', or "no goal" to explore it all' : '';
      throw new InputError(`the graph has no ${role}. Add a line such as "${role} ${name}"${or}.`);
    }
    notes.push(`No ${role} is given, so it is ${name}.`);
    return [find(name)];
  }
  const [[start], goals] = [ends('start'), ends('goal')];
  return {
    graph: new Graph({ vertices, links, start, goals, remarks }),
    notes: [...notes, ...builder.notes()],
  };
}

function linesOf(text: string, keep: number): Line[] {
  const lines = splitLines(text, keep);
  return lines.length === keep && keep > MAX_LINES ? lines : withoutFence(lines.filter(isDrawn));
}

function readStatements(
  lines: readonly Line[],
  notes: string[],
): { statements: Numbered[]; aliases?: Map<string, string> } {
  const ours = (some: readonly Line[]): Numbered[] =>
    some.map(({ text, number: line }) => ({
      ...onLine(line, () => readStatement(text.trim())),
      line,
    }));
  const isEnding = ({ text }: Line): boolean =>
    ENDING.test(text) && !/--|->|[[(;,]/.test(unquoted(text));
  const body = lines.filter((line) => !isEnding(line)).map(tidiedLine);
  const listing = dialectOf(body)?.(body);
  if (!listing) {
    const hasTitle =
      lines.length > 2 &&
      /^[\p{L} ]{2,} \d*$|^[\p{L} ]{4,}:?$/u.test(lines[0].text.trim()) &&
      !/^\s*(start|goal|node|no goal)\b/i.test(lines[0].text);
    if (hasTitle) notes.push(`Line ${lines[0].number} is read as a title.`);
    return { statements: ours(lines.slice(Number(hasTitle))) };
  }
  assertRoom(listing.nodes.length, listing.edges.length);

  notes.push(listing.note);
  const aliases = namesIn(listing, notes);
  const called = (id: string): string => aliases.get(id) ?? id;
  const edges = listing.edges.map((edge) => ({
    ...edge,
    from: called(edge.from),
    to: called(edge.to),
  }));
  const statements = [
    ...Array.from(firstLines(listing), ([name, line]): Numbered => ({
      says: 'node',
      vertex: { name: onLine(line, () => checkedName(called(name))) },
      line,
    })),
    ...paired(edges, notes).map((edge) => ({
      ...onLine(edge.line, () => statementOf(edge)),
      line: edge.line,
    })),
    ...ours(lines.filter(isEnding)),
  ];
  return { statements, aliases };
}

/** Every node in the order it is first written, with that line. Pairing may reorder the edges. */
function firstLines({ nodes, edges }: Listing): Map<string, number> {
  const lines = new Map<string, number>();
  const ends = edges.flatMap(({ from, to, line }) => [from, to].map((name) => ({ name, line })));
  for (const { name, line } of [...nodes, ...ends]) if (!lines.has(name)) lines.set(name, line);
  return lines;
}

/** Nodes go by their labels, unless two would then share a name. */
function namesIn({ nodes, labels = new Map() }: Listing, notes: string[]): Map<string, string> {
  const tidy = new Map(
    Array.from(labels, ([id, label]) => [id, label.trim().replace(/\s+/g, ' ')]),
  );
  const names = nodes.map(({ name }) => tidy.get(name) ?? name);
  if (
    tidy.size === 0 ||
    (new Set(names).size === names.length &&
      names.every((name) => name && name.length <= LONGEST_NAME))
  )
    return tidy;
  notes.push('Some labels are alike or too long, so the nodes go by their ids.');
  return new Map();
}

function onLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, line) : error;
  }
}
