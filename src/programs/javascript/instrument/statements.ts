// Reports each statement's line, and each round of a loop.
import type * as Syntax from 'acorn';
import type { AnyNode } from 'acorn';
import { HOOKS } from './instrumented.ts';
import type { Rewriter } from './rewriter.ts';
import { lineOf, namesIn, withoutExport } from './scopes.ts';

type Loop = Extract<AnyNode, { type: `${'For' | 'While' | 'DoWhile'}${string}` }>;

const isLoop = (node: AnyNode): node is Loop => /^(For|While|DoWhile)/.test(node.type);
const withoutLabels = (node: AnyNode): AnyNode =>
  node.type === 'LabeledStatement' ? withoutLabels(node.body) : node;
const roundLabel = (loop: AnyNode): string => `${HOOKS}Round${loop.start}`;

const HAS_NO_STEP = /^(BlockStatement|EmptyStatement|FunctionDeclaration)$/;
const HAS_SEMICOLON = /^(Expression|Variable|Return|Throw|Break|Continue|DoWhile|Debugger)/;

export function isStatement(node: AnyNode, parent: AnyNode): boolean {
  const isInHead = parent && isLoop(parent) && parent.body !== node;
  return /(Statement|Declaration)$/.test(node.type) && !isInHead;
}

export function statement(node: AnyNode, out: Rewriter): void {
  // What is added could otherwise join two statements that only a line break divides.
  if (HAS_SEMICOLON.test(node.type) && out.parsed.source[node.end - 1] !== ';')
    out.text.appendLeft(node.end, ';');
  // A label must stay next to its loop, so the line is reported before the label.
  if (/^(Labeled|Export)/.test(out.parent.type) || 'directive' in node) return;
  const inner = withoutLabels(node);
  const isOnlyExport = inner.type === 'ExportNamedDeclaration' && !inner.declaration;
  if (isOnlyExport || HAS_NO_STEP.test(withoutExport(inner).type)) return;
  const needsBraces = /^(If|With)/.test(out.parent.type);
  out.wrap(node, (needsBraces ? '{' : ' ') + out.line(inner), needsBraces ? '}' : '');
}

export function loop(node: Loop, out: Rewriter): void {
  const { frame } = out;
  const line = lineOf(node.type === 'DoWhileStatement' ? node.test : node);
  const isAwaited = node.type === 'ForOfStatement' && node.await;
  const begin = 'left' in node ? `${out.report(namesIn(node.left))};` : '';
  const round = `${frame}.round(${line}, ${node.start});`;
  const [resume, pause] = isAwaited ? [`${frame}.resume();`, `${frame}.pause();`] : ['', ''];
  out.wrap(node.body, `{${resume}${begin}${roundLabel(node)}: {`, `}${round}${pause}}`);
  if (!isAwaited) return;
  out.pass(node.right, `${frame}.pause`);
  out.awaitsAtTop ||= out.owner.type === 'Program';
}

/** It leaves the body instead, so that it passes the hook at the end of the round. */
export function continueStatement(node: Syntax.ContinueStatement, out: Rewriter): void {
  const target = out.path.findLast((each) =>
    node.label
      ? each.type === 'LabeledStatement' && each.label.name === node.label.name
      : isLoop(each),
  );
  out.replace(node, `break ${roundLabel(withoutLabels(target!))};`);
}

export function tryStatement({ block }: Syntax.TryStatement, out: Rewriter): void {
  out.wrap(block, '{try ', `catch (${HOOKS}Error) {throw ${out.frame}.caught(${HOOKS}Error);}}`);
}

export function catchClause(node: Syntax.CatchClause, out: Rewriter): void {
  out.wrap(node.body, `{${out.line(node)}${out.report(namesIn(node.param))};`, '}');
}

/** The hook is a further declarator that declares nothing, which the head of a `for` can hold too. */
export function declarator(node: Syntax.VariableDeclarator, out: Rewriter): void {
  const [holder, declaration] = out.path.slice(-3);
  if ('left' in holder && holder.left === declaration) return;
  out.text.appendLeft(node.end, `, {} = ${out.report(namesIn(node.id))}`);
}

export function classDeclaration({ id, end }: Syntax.Class, out: Rewriter): void {
  if (id) out.text.appendLeft(end, `${out.report([id.name])};`);
}
