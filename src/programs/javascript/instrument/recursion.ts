// A worker's stack holds about 1,400 calls of a typical DFS. So the body of a function that calls
// itself becomes a generator, which yields at each such call. `runtime/recursion.ts` runs it.
import type { AnyNode, CallExpression } from 'acorn';
import { HOOKS } from './instrumented.ts';
import type { Rewriter } from './rewriter.ts';
import {
  functionName,
  isFunction,
  nameOf,
  namesIn,
  varNames,
  type FunctionNode,
} from './scopes.ts';

const MEANS_MORE_IN_A_GENERATOR = /\b(arguments|super|yield|eval|new\s*\.)/;

function canBeGenerator(node: FunctionNode, { parsed }: Rewriter): boolean {
  const { body, params } = node;
  const declared = body.type === 'BlockStatement' ? varNames(body.body) : [];
  return (
    !node.async &&
    // A default value that calls the function would take the place of the call that is expected.
    !params.some(({ start, end }) => parsed.source.slice(start, end).includes('(')) &&
    !node.generator &&
    !MEANS_MORE_IN_A_GENERATOR.test(parsed.source.slice(body.start, body.end)) &&
    !params.flatMap(namesIn).some((name) => declared.includes(name))
  );
}

/** The name is only a hint. If it turns out to mean another function, that is called as usual. */
export function recursiveCall(node: CallExpression, out: Rewriter): void {
  const { owner, path } = out;
  const [place, name] = [path.indexOf(owner), nameOf(node.callee)];
  if (!isFunction(owner) || !name || name !== functionName(owner, path[place - 1])) return;
  const isApart = (each: AnyNode): boolean =>
    isFunction(each) || each.type === 'ClassBody' || each.type === 'ChainExpression';
  if (path.slice(place + 1).some(isApart) || !canBeGenerator(owner, out)) return;

  out.recursive.add(owner);
  const last = node.arguments.at(-1);
  const rest = out.parsed.source.slice(last?.end ?? node.end, node.end);
  const comma = !last || rest.replace(/\/\/.*|\/\*[^]*?\*\//g, '').includes(',') ? '' : ',';
  out.text.prependRight(node.end - 1, `${comma}...${HOOKS}.recursion.expect(${owner.start})`);
  out.wrap(node, '(yield ', ')');
}

/** Code to put around a function's statements. */
export function aroundBody(node: FunctionNode, out: Rewriter): [before: string, after: string] {
  if (!out.recursive.has(node)) return ['', ''];
  const usesThis = /\bthis\b/.test(out.parsed.source.slice(node.start, node.end));
  const start = usesThis ? '.call(this)' : '()';
  return [`return ${HOOKS}.recursion.run(${node.start}, function* () {`, `}${start});`];
}
