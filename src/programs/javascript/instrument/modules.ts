// Turns `import` and `export` into code that a function can hold.
import type * as Syntax from 'acorn';
import { HOOKS } from './instrumented.ts';
import type { Rewriter } from './rewriter.ts';

const EXPORTS = `${HOOKS}.modules.module.exports`;

const quoted = (name: Syntax.Identifier | Syntax.Literal): string =>
  JSON.stringify('name' in name ? name.name : name.value);
const imported = (source: Syntax.Literal): string => `${HOOKS}.modules.namespace(${source.raw})`;

export function importDeclaration(node: Syntax.ImportDeclaration, out: Rewriter): void {
  const patterns = node.specifiers.map((each) => {
    if (each.type === 'ImportNamespaceSpecifier') return each.local.name;
    return `{${'imported' in each ? quoted(each.imported) : 'default'}: ${each.local.name}}`;
  });
  const declarators = ['{}', ...patterns].map((each) => `${each} = ${imported(node.source)}`);
  out.replace(node, `const ${declarators};`);
}

export function importExpression({ start }: Syntax.ImportExpression, out: Rewriter): void {
  out.replace({ start, end: start + 'import'.length }, `${HOOKS}.modules.import`);
}

export function metaProperty(node: Syntax.MetaProperty, out: Rewriter): void {
  if (node.meta.name === 'import') out.replace(node, `${HOOKS}.modules.meta`);
}

/** What is declared at the top level is found there, and need not be exported. */
export function namedExport(
  node: Syntax.ExportNamedDeclaration | Syntax.ExportAllDeclaration,
  out: Rewriter,
): void {
  if (node.source) return out.replace(node, `${imported(node.source)};`);
  const { declaration, specifiers } = node as Syntax.ExportNamedDeclaration;
  if (declaration) return out.replace({ start: node.start, end: declaration.start }, ' ');
  out.replace(node, ';');
  for (const { local, exported } of specifiers)
    out.epilogue += `${EXPORTS}[${quoted(exported)}] = ${(local as Syntax.Identifier).name};`;
}

export function defaultExport(node: Syntax.ExportDefaultDeclaration, out: Rewriter): void {
  const { declaration, start, end } = node;
  const gap = out.parsed.source.slice(start, declaration.start);
  const keywords = { start, end: start + gap.lastIndexOf('default') + 'default'.length };
  const isNamed = declaration.type.endsWith('Declaration') && 'id' in declaration && declaration.id;
  out.replace(keywords, isNamed ? ' ' : `${EXPORTS}.default =`);
  if (!isNamed) out.text.appendLeft(end, ';');
}
