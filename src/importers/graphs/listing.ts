// A graph as a file lists it. Every graph importer makes one of these.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { MAX_EDGES, MAX_NODES, type Vertex } from '../../worlds/graph/graph.ts';
import type { Choice } from '../importer.ts';

export interface ListedNode extends Vertex {
  /** What to call a node whose `name` is only an id. */
  readonly label?: string;
  readonly line?: number;
}

export interface Edge {
  readonly from: string;
  readonly to: string;
  /** Left out where the file does not settle it, so that the user is asked. */
  readonly isOneWay?: boolean;
  readonly cost?: string;
  /** In place of `cost`: its columns or attributes by name, of which one may be the cost. */
  readonly values?: ReadonlyMap<string, string>;
  readonly line?: number;
}

export interface End {
  readonly role: 'start' | 'goal' | 'no goal';
  readonly name: string;
  readonly line?: number;
}

export interface Listing {
  /** A node may be listed again, and need not be listed if an edge names it. */
  readonly nodes: readonly ListedNode[];
  readonly edges: readonly Edge[];
  /** If this is left out, they are any lines such as `start A`. */
  readonly ends?: readonly End[];
  readonly notes: readonly Message[];
  /** The settings that tell it from another listing of the same file. */
  readonly choice?: Choice;
  /** The comments, which are kept only in our own format. */
  readonly remarks?: readonly string[];
  /** Two opposite arrows stay two arrows, and do not become one edge. */
  readonly keepsArrows?: boolean;
}

export function tooLarge(): InputError {
  return new InputError(msg('graphFile.tooLarge', { nodes: MAX_NODES, edges: MAX_EDGES }));
}

/** An edge may have been listed from both of its ends. */
export function assertRoom(nodes: number, edges: number): void {
  if (nodes > MAX_NODES || edges > 2 * MAX_EDGES) throw tooLarge();
}
