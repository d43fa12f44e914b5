// Gives each function a frame, and lets the tracer see the fields of a class.
import type * as Syntax from 'acorn';
import type { AnyNode } from 'acorn';
import { HOOKS } from './instrumented.ts';
import { aroundBody } from './recursion.ts';
import { frameOf, type Rewriter } from './rewriter.ts';
import {
  directivesOf,
  functionName,
  isFunction,
  lineOf,
  namesIn,
  varNames,
  type FunctionNode,
} from './scopes.ts';

export function thisExpression(_: AnyNode, out: Rewriter): void {
  const givesThis = /^(Function|PropertyDefinition|StaticBlock)/;
  const method = out.path.findLast(({ type }) => givesThis.test(type));
  if (method && isFunction(method)) out.methods.add(method);
}

export function anyFunction(node: FunctionNode, out: Rewriter): void {
  const [{ body }, { parent }, frame] = [node, out, frameOf(node)];
  const hasThis = out.methods.has(node) && !isDerivedConstructor(out.path);
  const names = [...(hasThis ? ['this'] : []), ...node.params.flatMap(namesIn)];
  const isArgument = 'callee' in parent && parent.callee !== node;
  const isShort = isArgument && body.type !== 'BlockStatement';
  const count = out.tables.functions.push({
    name: functionName(node, parent) ?? '<anonymous>',
    line: lineOf(node),
    parameters: names.map((name) => out.binding(name)),
    callbackLine: isShort ? lineOf(body) : undefined,
  });

  const [open, close] = aroundBody(node, out);
  const enter = `${open}const ${frame} = ${HOOKS}.enter(${count - 1}, [${names}]); try {`;
  const leave = `} catch (${HOOKS}Error) {throw ${frame}.threw(${HOOKS}Error);} finally {${frame}.leave();}${close}`;
  if (body.type === 'BlockStatement') {
    const start = directivesOf(node).at(-1)?.end ?? body.start + 1;
    out.wrap({ start, end: body.end - 1 }, enter + renameClashes(body.body, out), leave);
  } else {
    const start = out.parsed.arrows.findLast((end) => end <= body.start)!;
    const before = `{${enter}${isShort ? '' : out.line(body)}return ${frame}.returned((`;
    out.wrap({ start, end: node.end }, before, `));${leave}}`);
  }
}

/** A function's body may declare a function twice, or as a `var` too. The `try` block that it becomes may not. */
function renameClashes(body: readonly AnyNode[], out: Rewriter): string {
  const ids = body.flatMap((node) => (node.type === 'FunctionDeclaration' ? [node.id!] : []));
  if (ids.length === 0) return '';
  const names = [...varNames(body), ...ids.map(({ name }) => name)];
  const clashing = ids.filter(({ name }) => names.indexOf(name) !== names.lastIndexOf(name));
  for (const id of clashing) out.replace(id, `${HOOKS}Function${id.start}`);
  return clashing.map(({ name, start }) => `var ${name} = ${HOOKS}Function${start};`).join('');
}

function isDerivedConstructor(path: readonly AnyNode[]): boolean {
  const [owner, , method] = path.slice(-4);
  if (method?.type !== 'MethodDefinition' || method.kind !== 'constructor') return false;
  return Boolean((owner as Syntax.Class).superClass);
}

export function returnStatement({ argument }: Syntax.ReturnStatement, out: Rewriter): void {
  if (argument) out.pass(argument, `${out.frame}.returned`);
}

/** Only code inside a class can read its private fields. The added field is private too, so the program never meets it. */
export function classBody({ body, start }: Syntax.ClassBody, out: Rewriter): void {
  const fields = body.filter((node) => node.type === 'PropertyDefinition');
  for (const { end } of fields) out.text.appendLeft(end, ';');
  const own = fields.filter((field) => !field.static);
  if (own.length === 0) return;
  const readers = own.flatMap(({ key }) =>
    key.type === 'PrivateIdentifier' ? `['#${key.name}', () => this.#${key.name}]` : [],
  );
  out.text.appendLeft(start + 1, `#${HOOKS} = ${HOOKS}.addsFields(this, [${readers}]);`);
}
