import { parse, tokTypes, type Program as Tree } from 'acorn';
import { transform } from 'sucrase';
import type { Program } from '../../job.ts';

export interface Parsed {
  /** JavaScript, with each line where the program has it. */
  readonly source: string;
  readonly tree: Tree;
  /** Where each `=>` ends, which the tree does not say. */
  readonly arrows: readonly number[];
}

/** What both parsers throw. */
export interface ParseError extends SyntaxError {
  readonly pos: number;
  readonly loc?: { readonly line: number };
}

/** As in Node, a program is a module only if it cannot be a script. */
export function parseProgram({ language, source: text }: Program): Parsed {
  const plain = text.replace(/^\uFEFF/, '').replace(/^#!/, '//');
  const source =
    language === 'typescript'
      ? transform(plain, { transforms: ['typescript'], disableESTransforms: true }).code
      : plain;
  try {
    return parseAs('script', source);
  } catch (asScript) {
    try {
      return parseAs('module', source);
    } catch (asModule) {
      throw (asModule as ParseError).pos > (asScript as ParseError).pos ? asModule : asScript;
    }
  }
}

function parseAs(sourceType: 'script' | 'module', source: string): Parsed {
  const arrows: number[] = [];
  const tree = parse(source, {
    ecmaVersion: 2025,
    sourceType,
    locations: true,
    allowReturnOutsideFunction: true,
    onToken: ({ type, end }) => void (type === tokTypes.arrow && arrows.push(end)),
  });
  return { source, tree, arrows };
}
