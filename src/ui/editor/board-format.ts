import { counted } from '../../core/words.ts';
import { readBoard } from '../../storage/board-file.ts';
import type { Snapshot } from '../../storage/scenario.ts';
import { writeBoard } from '../../storage/write-board.ts';
import { type World, WORLD_KINDS } from '../../worlds/world.ts';
import type { WorkFormat } from '../common/recent-work.ts';

const MOST_NAMES = 4;
const LONGEST_LABEL = 70;

/** The text of each snapshot that a worker has already written. */
export const writtenTexts = new WeakMap<Snapshot, string>();

export const BOARDS: WorkFormat<Snapshot> = {
  name: 'boards',
  noun: 'board',
  read: readBoard,
  write: (snapshot) => writtenTexts.get(snapshot) ?? writeBoard(snapshot),
  describe: ({ board }) => ({ label: labelOf(board), kind: board.kind }),
  oldKeys: ['mazewalk.playground', ...WORLD_KINDS.map((kind) => `mazewalk.playground.${kind}`)],
};

function labelOf(board: World): string {
  if (board.kind === 'maze') return `Maze, ${board.width} by ${board.height}`;
  if (board.kind !== 'graph') return board.kind === 'hexes' ? 'Hexes' : 'Sliding puzzle';
  const names = board.vertices.slice(0, MOST_NAMES).map(({ name }) => name);
  const label = `Graph, ${counted(board.size, 'node')} and ${counted(board.links.length, 'edge')}: ${names.join(', ')}`;
  const isCut = board.size > MOST_NAMES || label.length > LONGEST_LABEL;
  return isCut ? `${label.slice(0, LONGEST_LABEL)}…` : label;
}
