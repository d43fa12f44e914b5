// Which names a piece of syntax declares.
import type { AnyNode, Function as FunctionSyntax } from 'acorn';
import { recursive } from 'acorn-walk';

export type FunctionNode = Extract<AnyNode, FunctionSyntax>;

export const isFunction = (node: AnyNode): node is FunctionNode =>
  /^(Arrow)?Function/.test(node.type);

export const lineOf = (node: AnyNode): number => node.loc!.start.line;

/** The variables that a pattern assigns. */
export function namesIn(pattern: AnyNode | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'VariableDeclaration':
      return pattern.declarations.flatMap(({ id }) => namesIn(id));
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((each) => namesIn('value' in each ? each.value : each));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

export function varNames(statements: readonly AnyNode[]): string[] {
  const names: string[] = [];
  for (const statement of statements)
    recursive(statement, undefined, {
      Function() {},
      Class() {},
      VariableDeclaration: (node) => void (node.kind === 'var' && names.push(...namesIn(node))),
    });
  return names;
}

export const withoutExport = (node: AnyNode): AnyNode =>
  ('declaration' in node && node.declaration) || node;

function lexicalNames(statements: readonly (AnyNode | null | undefined)[]): string[] {
  return statements.flatMap((statement) => {
    const node = statement && withoutExport(statement);
    if (node?.type === 'VariableDeclaration') return node.kind === 'var' ? [] : namesIn(node);
    return node?.type.endsWith('Declaration') && 'id' in node ? namesIn(node.id) : [];
  });
}

/** The names of the scope that a node opens. A function's body shares the function's scope. */
export function declaredBy(node: AnyNode, parent: AnyNode | undefined): string[] {
  if (isFunction(node)) {
    const body = node.body.type === 'BlockStatement' ? node.body.body : [];
    const self = node.type === 'ArrowFunctionExpression' ? [] : ['this'];
    return [...self, ...node.params.flatMap(namesIn), ...varNames(body), ...lexicalNames(body)];
  }
  switch (node.type) {
    case 'Program':
    case 'StaticBlock':
      return [...varNames(node.body), ...lexicalNames(node.body)];
    case 'BlockStatement':
      return isFunction(parent!) ? [] : lexicalNames(node.body);
    case 'SwitchStatement':
      return lexicalNames(node.cases.flatMap(({ consequent }) => consequent));
    case 'ForStatement':
      return lexicalNames([node.init]);
    case 'ForInStatement':
    case 'ForOfStatement':
      return lexicalNames([node.left]);
    case 'CatchClause':
      return namesIn(node.param);
    default:
      return [];
  }
}

export function directivesOf(node: AnyNode): (AnyNode & { directive?: string })[] {
  const block = isFunction(node) ? node.body : node;
  if (block.type !== 'BlockStatement' && block.type !== 'Program') return [];
  return block.body.filter((statement) => 'directive' in statement);
}

export function beginsStrictCode(node: AnyNode): boolean {
  if (node.type === 'ClassBody' || (node.type === 'Program' && node.sourceType === 'module'))
    return true;
  const hasDirectives = node.type === 'Program' || isFunction(node);
  return hasDirectives && directivesOf(node).some(({ directive }) => directive === 'use strict');
}

export function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'MemberExpression') return node.computed ? undefined : nameOf(node.property);
  if (node.type === 'PrivateIdentifier') return `#${node.name}`;
  return node.type === 'Identifier' ? node.name : undefined;
}

export function functionName({ id }: FunctionNode, parent: AnyNode): string | undefined {
  if (id) return id.name;
  if (parent.type === 'VariableDeclarator') return nameOf(parent.id);
  if (parent.type === 'AssignmentExpression') return nameOf(parent.left);
  return 'computed' in parent && 'key' in parent && !parent.computed
    ? nameOf(parent.key)
    : undefined;
}
