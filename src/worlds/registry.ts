import type { WorldDefinition, WrittenBoard } from './definition.ts';
import { graph } from './graph/definition.ts';
import { hexes } from './hex/definition.ts';
import { maze } from './maze/definition.ts';
import { puzzle } from './puzzle/definition.ts';
import type { World, WorldKind } from './world.ts';

export const WORLDS = {
  maze,
  graph,
  hexes,
  puzzle,
};

export function definitionOf({ kind }: Pick<World, 'kind'>): WorldDefinition<World> {
  return WORLDS[kind];
}

export const writeWorld = (board: World): WrittenBoard => definitionOf(board).write(board);

export type Packed = { readonly kind: WorldKind };

export const pack = (board: World): Packed => ({
  kind: board.kind,
  ...definitionOf(board).pack(board),
});
export const unpack = (packed: Packed): World => definitionOf(packed).unpack(packed);
