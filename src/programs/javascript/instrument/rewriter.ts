import type { AnyNode } from 'acorn';
import MagicString from 'magic-string';
import { HOOKS, type Binding, type Site, type Tables } from './instrumented.ts';
import type { Parsed } from './parse.ts';
import { beginsStrictCode, declaredBy, isFunction, lineOf } from './scopes.ts';

type Range = Pick<AnyNode, 'start' | 'end'>;

/** The constant that holds a function's `Frame`, or the top level's. */
export const frameOf = (owner: AnyNode): string =>
  owner.type === 'Program' ? `${HOOKS}.top` : `${HOOKS}Frame${owner.start}`;

/** Edits the source at one node after another. Children come first, so a later edit goes around an earlier one. */
export class Rewriter {
  readonly parsed: Parsed;
  readonly text: MagicString;
  readonly tables: Tables = { bindings: [], functions: [], sites: [], hidesChanges: false };
  /** From the program down to the node in hand. */
  path: readonly AnyNode[] = [];
  /** The functions that use `this`. */
  readonly methods = new Set<AnyNode>();
  /** The functions that call themselves. */
  readonly recursive = new Set<AnyNode>();
  awaitsAtTop = false;
  /** Statements to run after the last line. */
  epilogue = '';
  readonly #scopes = new Map<AnyNode, Map<string, number>>();

  constructor(parsed: Parsed) {
    this.parsed = parsed;
    this.text = new MagicString(parsed.source);
  }

  get parent(): AnyNode {
    return this.path.at(-2)!;
  }

  /** The function whose body holds the node in hand, or the program. */
  get owner(): AnyNode {
    return this.#ownerAt(this.path.length - 1);
  }

  get frame(): string {
    return frameOf(this.owner);
  }

  wrap({ start, end }: Range, before: string, after: string): void {
    if (start === end) this.text.prependRight(start, before + after);
    else this.text.prependRight(start, before).appendLeft(end, after);
  }

  /** Passes an expression to a hook. The space keeps the hook apart from a keyword before it. */
  pass(expression: Range, hook: string): void {
    this.wrap(expression, ` ${hook}((`, '))');
  }

  /** The line breaks stay, so that a stack trace has the program's own line numbers. */
  replace({ start, end }: Range, code: string): void {
    const breaks = this.parsed.source.slice(start, end).replace(/./g, '');
    this.text.update(start, end, code + breaks);
  }

  /** The statement that reports a node's line. */
  line(node: AnyNode): string {
    return `${this.frame}.line(${lineOf(node)}, ${node.start});`;
  }

  site(expression: Range, kind: Site['kind'], isWritten = false, field?: string): void {
    const text = this.parsed.source.slice(expression.start, expression.end);
    const isStrict = this.path.some(beginsStrictCode);
    const index = this.tables.sites.push({ kind, isWritten, isStrict, text, field }) - 1;
    this.pass(expression, `${HOOKS}.sites[${index}]`);
  }

  /** Code to put around an expression, which then reports these variables and keeps its value. */
  reporting(names: readonly string[]): [before: string, after: string] {
    let [before, after] = ['', ''];
    for (const name of names) {
      const [index, place] = this.#resolve(name);
      const owner = this.#ownerAt(place);
      // A default value is worked out before its function has a frame.
      if (!this.#isInBodyOf(owner)) continue;
      before = ` ${frameOf(owner)}.assigned(${before}`;
      after += `, ${index}, ${name})`;
    }
    return [before, after];
  }

  /** An expression that only reports these variables. */
  report(names: readonly string[]): string {
    return this.reporting(names).join('0');
  }

  binding(name: string): Binding {
    return this.tables.bindings[this.#resolve(name)[0]];
  }

  /** The index of a name's binding, and the place of its scope in the path. The top level gets an undeclared one. */
  #resolve(name: string): [index: number, place: number] {
    let place = this.path.length - 1;
    while (place > 0 && !this.#scopeAt(place).has(name)) place--;
    const scope = this.#scopeAt(place);
    if (!scope.has(name)) scope.set(name, this.#declare(name, this.path[place]));
    return [scope.get(name)!, place];
  }

  #scopeAt(place: number): Map<string, number> {
    const node = this.path[place];
    if (!this.#scopes.has(node)) {
      const names = [...new Set(declaredBy(node, this.path[place - 1]))];
      this.#scopes.set(node, new Map(names.map((name) => [name, this.#declare(name, node)])));
    }
    return this.#scopes.get(node)!;
  }

  #declare(name: string, scope: AnyNode): number {
    const isBlock = scope.type !== 'Program' && !isFunction(scope);
    const { start, end } = isBlock ? scope : { start: -1, end: Infinity };
    return this.tables.bindings.push({ name, start, end }) - 1;
  }

  #ownerAt(place: number): AnyNode {
    const isOwner = (node: AnyNode, at: number): boolean =>
      isFunction(node) && (at === place || (at < place && this.#isInBodyOf(node)));
    return this.path.findLast(isOwner) ?? this.path[0];
  }

  #isInBodyOf(owner: AnyNode): boolean {
    const node = this.path.at(-1)!;
    return !isFunction(owner) || node === owner || node.start >= owner.body.start;
  }
}
