import { createContext } from 'svelte';
import type { Node } from '../../../core/problem.ts';
import { t } from '../../../locales/editor.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import { withParts, withLink, withNode, withVertex } from '../../../worlds/graph/graph-edits.ts';
import { withoutLink, withoutNode } from '../../../worlds/graph/graph-edits.ts';
import { positionsOf } from '../../../worlds/graph/graph-layout.ts';
import type { Graph, Link } from '../../../worlds/graph/graph.ts';
import { WAY } from '../../../timeline/scene/maze/paths.ts';
import { ARROWS } from '../../boards/pointing.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import type { GraphEditor } from '../../graphs/editor.ts';
import type { CommonTool } from '../editor-definition.ts';
import type { Playground } from '../playground.svelte.ts';

export type GraphTool = 'move' | 'node' | 'edge' | CommonTool;
type Selection = GraphEditor['selected'];

/** What lies under a pointer. `at` is in the graph's own coordinates. */
export interface Hit extends Selection {
  readonly at: Point;
}

/** An edge that is being drawn. */
interface Reaching {
  readonly from: Node;
  readonly to: Point;
}

/** In pixels: how far a key moves a node, and how far from the cursor it adds one. */
const NUDGE = 16;
const NEW_NODE_OFFSET = { x: 60, y: 44 };

export const [currentGraphTools, provideGraphTools] = createContext<GraphTools>();

/** Turns presses, drags and keys on a graph into edits, according to the chosen tool. */
export class GraphTools {
  readonly keyHelp = t('graphEditor.keyHelp');
  readonly #isDirected = $derived.by(
    () => this.graph?.hasOneWayEdges && !this.graph.hasTwoWayEdges,
  );
  /** New edges are like the graph's own, until the user says otherwise. */
  drawsOneWay = $derived(this.#isDirected);
  #tool: GraphTool = $state('move');
  #selected: Selection = $state.raw({});
  #reaching: Reaching | undefined = $state.raw();
  /** The node that is being dragged, and how far from its centre it was picked up. */
  #dragged: { readonly node: Node; readonly offset: Point } | undefined;
  readonly #views = new WeakMap<Graph, object>();
  readonly playground: Playground;
  readonly notices: Notices;

  constructor(playground: Playground, notices: Notices) {
    this.playground = playground;
    this.notices = notices;
  }

  get graph(): Graph {
    return this.playground.lastOf('graph');
  }

  get tool(): GraphTool {
    return this.#tool;
  }

  set tool(tool: GraphTool) {
    this.#tool = tool;
    this.#reaching = undefined;
  }

  get isActive(): boolean {
    return this.#tool !== 'inspect' && !this.playground.isPresented;
  }

  /** Undo may have taken away what was selected. */
  get selected(): Selection {
    const { node, link } = this.#selected;
    const isThere = link ? this.graph.links.includes(link) : node! < this.graph.size;
    return isThere && !this.playground.isPresented ? this.#selected : {};
  }

  set selected(selection: Selection) {
    this.#selected = selection;
  }

  get reaching(): Reaching | undefined {
    return this.#reaching && this.#reaching.from < this.graph.size ? this.#reaching : undefined;
  }

  get view(): object {
    if (!this.#views.has(this.graph)) this.#views.set(this.graph, {});
    return this.#views.get(this.graph)!;
  }

  /** Makes an edit, or says why it cannot be made. */
  apply(change: (graph: Graph) => Graph, gesture?: object): boolean {
    return this.notices.attempt(() => {
      const changed = change(this.graph);
      this.#views.set(changed, this.view);
      this.playground.edit(changed, gesture);
      this.notices.retract();
    });
  }

  /** Changes the selected edge, which stays selected. */
  relink(changes: () => Partial<Link>): boolean {
    const { link } = this.selected;
    if (!link) return false;
    const place = this.graph.links.indexOf(link);
    const isChanged = this.apply((graph) => withLink(graph, { ...link, ...changes() }, link));
    this.#selected = { link: this.graph.links[place] };
    return isChanged;
  }

  remove({ node, link }: Selection): void {
    if (node === undefined && !link) return;
    const isGone = this.apply((graph) =>
      link ? withoutLink(graph, link) : withoutNode(graph, node!),
    );
    if (isGone) this.#selected = {};
  }

  inspect({ node, link }: Selection): void {
    if (this.playground.isPresented) return;
    this.#selected = { node, link };
    // The selection's field takes the line where a warning stands.
    if (link || node !== undefined) this.playground.stopped = undefined;
  }

  press(hit: Hit): void {
    this.#use(hit);
    const { node } = this.selected;
    if (node === undefined || (this.#tool !== 'move' && this.#tool !== 'node')) return;
    const { x, y } = positionsOf(this.graph)[node];
    this.#dragged = { node, offset: { x: x - hit.at.x, y: y - hit.at.y } };
  }

  drag({ at }: Hit): void {
    if (this.reaching) this.#reaching = { ...this.reaching, to: at };
    if (!this.#dragged) return;
    const { node, offset } = this.#dragged;
    const tidy = (value: number): number => Number(value.toPrecision(6));
    const to = { x: tidy(at.x + offset.x), y: tidy(at.y + offset.y) };
    this.apply((graph) => withVertex(graph, node, { at: to }), this.#dragged);
  }

  /** An edge let go on its own first node waits for a press on its second. */
  release(hit?: Hit): void {
    this.#dragged = undefined;
    if (this.reaching && hit?.node !== this.reaching.from) this.#connect(hit?.node);
  }

  /** Whether it had a use for the key. `beside` gives a point near the cursor, so many pixels off. */
  key({ key, shiftKey }: KeyboardEvent, cursor: Node, beside: (offset: Point) => Point): boolean {
    const direction = shiftKey && ARROWS[key];
    if (direction) {
      const at = beside({ x: WAY[direction].x * NUDGE, y: WAY[direction].y * NUDGE });
      this.apply((graph) => withVertex(graph, cursor, { at }));
      this.#selected = { node: cursor };
    } else if (key === 'Delete' || key === 'Backspace') this.remove({ node: cursor });
    else if (key !== 'Enter' && key !== ' ') return false;
    else if (this.#tool === 'node') this.#use({ at: beside(NEW_NODE_OFFSET) });
    else this.#use({ node: cursor, at: beside({ x: 0, y: 0 }) });
    return true;
  }

  #use({ at, node, link }: Hit): void {
    if (this.#tool === 'erase') return this.remove({ node, link });
    if (this.reaching) return this.#connect(node);
    if (this.#tool === 'move') return this.inspect({ node, link });
    this.#selected = { node, link };
    if (node === undefined) {
      if (this.#tool === 'node' && this.apply((graph) => withNode(graph, at)))
        this.#selected = { node: this.graph.size - 1 };
    } else if (this.#tool === 'edge') this.#reaching = { from: node, to: at };
    else if (this.#tool === 'start') this.apply((graph) => withParts(graph, { start: node }));
    else if (this.#tool === 'goal')
      this.apply((graph) => withParts(graph, { goals: graph.isGoal(node) ? [] : [node] }));
  }

  #connect(to: Node | undefined): void {
    const { from } = this.#reaching!;
    this.#reaching = undefined;
    if (to === undefined || to === from) return;
    const link = { from, to, cost: 1, isOneWay: this.drawsOneWay };
    if (this.apply((graph) => withLink(graph, link))) this.#selected = { link };
  }
}
