import { msg } from '../../locales/worlds.ts';
import type { WorldDefinition } from '../definition.ts';
import { readHexes, writeHexes } from './hex-text.ts';
import type { Hexes } from './hexes.ts';

export const hexes: WorldDefinition<Hexes, { text: string }> = {
  write: (board) => ({ text: writeHexes(board) }),
  read: readHexes,
  pack: (board) => ({ text: writeHexes(board) }),
  unpack: ({ text }) => readHexes(text),
  numbersNodes: false,
  pathSeparator: ' ',
  orders: [],
  orderInForce: () => ({ rule: 'clockwise' }),
  isTooLargeToExplore: false,
  allowsNoGoal: false,
  legend: (board) => [
    ...([...Array(board.size).keys()].some((node) => board.isWall(node))
      ? [{ swatch: 'wall round', label: msg('hexLegend.blocked') }]
      : []),
    { swatch: 'goal round', label: msg('hexLegend.edge') },
  ],
};
