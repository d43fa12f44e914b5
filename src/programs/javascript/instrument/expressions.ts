// Reports what expressions read and assign.
import type * as Syntax from 'acorn';
import type { AnyNode } from 'acorn';
import { recursiveCall } from './recursion.ts';
import type { Rewriter } from './rewriter.ts';
import { namesIn } from './scopes.ts';

const CAN_HIDE_CHANGES = ['eval', 'Function', 'Proxy', 'DataView', 'Atomics', 'crypto'];

export function identifier({ name }: Syntax.Identifier, out: Rewriter): void {
  out.tables.hidesChanges ||= CAN_HIDE_CHANGES.includes(name);
}

export function assignment(
  node: Syntax.AssignmentExpression | Syntax.UpdateExpression,
  out: Rewriter,
): void {
  out.wrap(node, ...out.reporting(namesIn('left' in node ? node.left : node.argument)));
}

/** Only the object is wrapped, so the order of evaluation, `?.` and every kind of assignment stay as they are. */
export function member(node: Syntax.MemberExpression, out: Rewriter): void {
  const { object, property, computed } = node;
  const [holder, whole] = out.path.slice(out.parent.type === 'ChainExpression' ? -3 : -2);
  const isWritten = isTarget(whole, holder);
  if (object.type === 'Super' || (!node.optional && mayBeCutShort(object))) {
    out.tables.hidesChanges ||= isWritten;
  } else if (isCalled(whole, holder) || isConstructed(out.path)) {
    // A method must get the real object as `this`.
  } else if (property.type === 'PrivateIdentifier') {
    out.site(object, 'private', isWritten, `#${property.name}`);
  } else if (computed || isWritten || (property as Syntax.Identifier).name !== 'length') {
    out.site(object, computed ? 'index' : 'field', isWritten);
  }
}

function isTarget(node: AnyNode, holder: AnyNode): boolean {
  switch (holder.type) {
    case 'AssignmentExpression':
    case 'AssignmentPattern':
    case 'ForInStatement':
    case 'ForOfStatement':
      return holder.left === node;
    case 'UnaryExpression':
      return holder.operator === 'delete';
    case 'ObjectPattern':
      return !holder.properties.some((each) => 'key' in each && each.key === node);
    default:
      return ['UpdateExpression', 'ArrayPattern', 'RestElement'].includes(holder.type);
  }
}

function isCalled(node: AnyNode, holder: AnyNode): boolean {
  return ('callee' in holder && holder.callee === node) || ('tag' in holder && holder.tag === node);
}

/** In `new a.b.C()`, a hook's call would take the place of the constructor's. */
function isConstructed(path: readonly AnyNode[]): boolean {
  const [holder, node] = path.slice(-2);
  if (holder.type === 'NewExpression') return holder.callee === node;
  return 'object' in holder && holder.object === node && isConstructed(path.slice(0, -1));
}

/** Whether it holds a `?.` that skips the rest of the chain, which a hook around it would undo. */
function mayBeCutShort(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || mayBeCutShort(node.object);
  return node.type === 'CallExpression' && (node.optional || mayBeCutShort(node.callee));
}

export function call(node: Syntax.CallExpression, out: Rewriter): void {
  arrayOfLength(node, out);
  // `this` exists once `super()` has returned.
  if (node.callee.type === 'Super') out.wrap(node, ...out.reporting(['this']));
  else recursiveCall(node, out);
}

export function arrayOfLength(
  { callee, arguments: [length] }: Syntax.CallExpression | Syntax.NewExpression,
  out: Rewriter,
): void {
  const isArray = callee.type === 'Identifier' && callee.name === 'Array';
  if (isArray && length && length.type !== 'SpreadElement') out.site(length, 'size');
}

export function suspension(
  node: Syntax.AwaitExpression | Syntax.YieldExpression,
  out: Rewriter,
): void {
  const { frame } = out;
  if (node.argument) out.pass(node.argument, `${frame}.pause`);
  else out.text.appendLeft(node.end, ` ${frame}.pause()`);
  out.pass(node, `${frame}.resume`);
  out.awaitsAtTop ||= out.owner.type === 'Program';
}
