import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Program } from '../../job.ts';
import * as expressions from './expressions.ts';
import * as functions from './functions.ts';
import type { Instrumented } from './instrumented.ts';
import * as modules from './modules.ts';
import { parseProgram } from './parse.ts';
import { Rewriter } from './rewriter.ts';
import { beginsStrictCode, withoutExport } from './scopes.ts';
import * as statements from './statements.ts';

type Rule<Node> = (node: Node, out: Rewriter) => void;

const RULES: { readonly [Type in AnyNode['type']]?: Rule<Extract<AnyNode, { type: Type }>> } = {
  ForStatement: statements.loop,
  ForInStatement: statements.loop,
  ForOfStatement: statements.loop,
  WhileStatement: statements.loop,
  DoWhileStatement: statements.loop,
  ContinueStatement: statements.continueStatement,
  TryStatement: statements.tryStatement,
  ThrowStatement: ({ argument }, out) => out.pass(argument, `${out.frame}.throws`),
  CatchClause: statements.catchClause,
  VariableDeclarator: statements.declarator,
  ClassDeclaration: statements.classDeclaration,
  WithStatement: (_, out) => (out.tables.hidesChanges = true),

  Identifier: expressions.identifier,
  AssignmentExpression: expressions.assignment,
  UpdateExpression: expressions.assignment,
  MemberExpression: expressions.member,
  CallExpression: expressions.call,
  NewExpression: expressions.arrayOfLength,
  AwaitExpression: expressions.suspension,
  YieldExpression: expressions.suspension,
  SpreadElement: ({ argument }, out) => out.site(argument, 'size'),

  FunctionDeclaration: functions.anyFunction,
  FunctionExpression: functions.anyFunction,
  ArrowFunctionExpression: functions.anyFunction,
  ReturnStatement: functions.returnStatement,
  ThisExpression: functions.thisExpression,
  ClassBody: functions.classBody,

  ImportDeclaration: modules.importDeclaration,
  ImportExpression: modules.importExpression,
  MetaProperty: modules.metaProperty,
  ExportNamedDeclaration: modules.namedExport,
  ExportAllDeclaration: modules.namedExport,
  ExportDefaultDeclaration: modules.defaultExport,
};

/** Adds calls to `Hooks` and `Frame` to a program. Throws a `ParseError` if its syntax is wrong. */
export function instrument(program: Program): Instrumented {
  const out = new Rewriter(parseProgram(program));
  const { tree } = out.parsed;
  fullAncestor(tree, (node, _, path) => {
    out.path = path;
    (RULES[node.type] as Rule<AnyNode> | undefined)?.(node, out);
    if (statements.isStatement(node, out.parent)) statements.statement(node, out);
  });

  out.path = [tree];
  const hoisted = tree.body
    .map(withoutExport)
    .flatMap((node) => (node.type === 'FunctionDeclaration' && node.id ? node.id.name : []));
  const prologue = [
    beginsStrictCode(tree) ? `'use strict';` : '',
    ...hoisted.map((name) => `${out.report([name])};`),
  ];
  const code = `${prologue.join('')}${out.text}\n;${out.epilogue}`;
  return {
    ...out.tables,
    code,
    isModule: tree.sourceType === 'module',
    awaitsAtTop: out.awaitsAtTop,
  };
}
