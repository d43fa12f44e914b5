// Finds the graph among the values of a program or a JSON file.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { cached } from '../../worlds/cached.ts';
import type { Source } from '../source.ts';
import { tidied } from '../text.ts';
import { assignmentsIn, isDictionary, type Assignment, type Value } from '../literal.ts';
import { isAmount } from './numbers.ts';

const SAMPLE = 600_000;
const GRAPH_NAME =
  /graph|adj|edge|arcs|links|roads|routes|flights|connect|neighbo|network|tree|dist|cost|weight|^[ge]$/i;
export const MAZE_NAME = /maze|grid|board|cells|labyrinth|terrain|puzzle/i;
const OTHER_NAME =
  /dir|move|delta|offset|coord|pos|point|locat|quer|test|colou?r|goal|start|nodes|vertices/i;
const PART_NAME = /^(graph|edges|links|adj\w*|matrix|elements|maze|grid|board|cells)$/i;
export const EDGE_CALL = /(add|insert|connect)_?\w*(edge|arc)$/i;
export const NOTHING = /^(none|null|nil|undefined)$/i;

export interface Program extends Assignment {
  /** Its name says that it is a graph. */
  readonly isNamed: boolean;
  /** The program's other values. */
  readonly others: readonly Assignment[];
  readonly secondGraph?: Value;
}

/** From the beginning of the file, which is enough to recognise a format. */
export const topProgram = cached(({ text }: Source): Program | undefined => {
  const sample = text.slice(0, SAMPLE);
  // A long list of nodes may come before the edges.
  return /[[({]/.test(sample) ? programIn(/"nodes"\s*:/.test(sample) ? text : sample) : undefined;
});

export function wholeProgram(source: Source): Program | undefined {
  const top = topProgram(source);
  const program = top && source.text.length > SAMPLE ? programIn(source.text) : top;
  if (program?.mistake) throw program.mistake;
  if (!program?.secondGraph) return program;
  const { value, secondGraph } = program;
  throw new InputError(msg('programFile.secondGraph', { line: value.line }), secondGraph.line);
}

function programIn(text: string): Program | undefined {
  const others = joined(assignmentsIn(tidied(text))).flatMap(unwrapped);
  const shaped = others.filter(isShapedAsGraph);
  const named = shaped.filter(({ name }) => GRAPH_NAME.test(name) && !MAZE_NAME.test(name));
  const unnamed = shaped.filter(({ name }) => !OTHER_NAME.test(name));
  const [first, second] = named.length > 0 ? named : unnamed;
  return first && { ...first, isNamed: named.length > 0, others, secondGraph: second?.value };
}

/** Makes one value of rows that stand alone, of calls such as `add_edge(A, B)`, and of `graph[A] = …`. */
function joined(assignments: readonly Assignment[]): Assignment[] {
  const isRow = ({ items }: Value): boolean =>
    items !== undefined && items.length > 1 && !items[0].key && !items[0].items;
  const lists = new Map<string, { name: string; value: Value; mistake?: InputError }>();
  return assignments.flatMap((each) => {
    const { name, index, mistake } = each;
    const value = EDGE_CALL.test(name) ? edgeInCall(each.value) : each.value;
    if (!value) return [];
    // In C, `graph[4][4] = {…}` gives a size, and not a node.
    const isEntry =
      index && value.items && (!value.opening!.startsWith('{') || isDictionary(value));
    if (!isEntry && !((name === '' || EDGE_CALL.test(name)) && isRow(value))) return each;
    const isFirst = !lists.has(name);
    if (isFirst) lists.set(name, { name, value: { line: value.line, items: [] } });
    const list = lists.get(name)!;
    list.value.items!.push({ ...value, key: index });
    list.mistake ??= mistake;
    return isFirst ? list : [];
  });
}

/** The arguments after any graph. A definition, or a call in a loop, has variables for its ends and is no edge. */
function edgeInCall(call: Value): Value | undefined {
  const isVariable = ({ isBare, text = '' }: Value): boolean =>
    isBare === true && /^\p{Ll}/u.test(text);
  const all = call.items ?? [];
  const items =
    all.length > 2 && all[0].isBare && GRAPH_NAME.test(all[0].text!) ? all.slice(1) : all;
  return items.slice(0, 2).some(isVariable) ? undefined : { ...call, items };
}

/** The entries of `{"nodes": …, "edges": …}` are values of their own. */
function unwrapped(assignment: Assignment): Assignment[] {
  const { value, mistake } = assignment;
  const isPart = ({ key, items }: Value): boolean =>
    items !== undefined && PART_NAME.test(key!.text!);
  if (!isDictionary(value) || !value.items!.some(isPart)) return [assignment];
  return value.items!.flatMap((item) =>
    unwrapped({ name: item.key!.text ?? '', value: item, mistake }),
  );
}

function isShapedAsGraph({ name, value }: Assignment): boolean {
  const items = value.items ?? [];
  if (!items.some((item) => item.items?.length || item.key?.items)) return false;
  if (!isDictionary(value)) return items.every((item) => item.items && !item.key);
  if (items.every(({ key }) => key!.items)) return true;
  if (!items.every((item) => item.items || NOTHING.test(item.text!))) return false;
  // In a graph, unlike a table of positions, some neighbour has an entry too.
  const keys = new Set(items.map(({ key }) => key!.text));
  const mentionsKey = ({ text, key, items = [] }: Value): boolean =>
    keys.has(text ?? '') || keys.has(key?.text ?? '') || items.some(mentionsKey);
  const holdsNames = (item: Value): boolean =>
    (item.items ?? []).every(({ text, key }) => !isAmount(key?.text ?? text ?? ''));
  return (
    items.some((item) => item.items?.some(mentionsKey)) ||
    ((name === '' || GRAPH_NAME.test(name)) &&
      (items.every(holdsNames) || [...keys].every((key) => isAmount(key!))))
  );
}
