// Pattern databases for a square tray. Here a tile is numbered by its square in the goal, so one set
// serves all goals that have the blank in the same place, or in a mirror image of that place.
import { DIRECTIONS } from '../../core/direction.ts';
import { beside } from '../../worlds/beside.ts';
import { BLANK, widthOf, type Tiles } from '../../worlds/puzzle/tiles.ts';

/** No tile is in two groups, and each counts only its own tiles' moves, so their counts add up. */
const GROUPS: Record<number, readonly (readonly number[])[]> = {
  2: [[1, 2, 3]],
  3: [
    [1, 2, 4, 5],
    [3, 6],
    [7, 8],
  ],
  4: [
    [1, 2, 3, 6, 7],
    [4, 5, 8, 9, 12],
    [10, 11, 13, 14, 15],
  ],
};
export const WIDEST_WITH_PATTERNS = 4;
const UNSEEN = 255;

/** A placement of a group has four bits for the square of each tile, the first tile's lowest. */
export interface Patterns {
  readonly width: number;
  /** The blank's square in the goal, and so also its number. */
  readonly blankHome: number;
  readonly groups: readonly (readonly number[])[];
  /** For each group and placement, the fewest moves of its own tiles that put them all in place. */
  readonly moves: readonly Uint8Array[];
}

export function squaresAround(width: number, height = width): number[][] {
  return Array.from({ length: width * height }, (_, square) =>
    DIRECTIONS.flatMap((way) => beside(square, way, { width, height }) ?? []),
  );
}

/** The tiles, flipped in the way that brings the goal's blank nearest to the top left corner. */
export function flipped(tiles: Tiles, goal: Tiles): Tiles {
  const width = widthOf(goal);
  const blank = goal.indexOf(BLANK);
  const flip = (line: number, ofBlank: number): number =>
    2 * ofBlank >= width ? width - 1 - line : line;
  return tiles.map((_, square) => {
    const row = flip(Math.floor(square / width), Math.floor(blank / width));
    return tiles[row * width + flip(square % width, blank % width)];
  });
}

export function buildPatterns(goal: Tiles, onProgress?: (share: number) => void): Patterns {
  const width = widthOf(goal);
  const blankHome = flipped(goal, goal).indexOf(BLANK);
  const groups = GROUPS[width].map((group) => group.map((tile) => (tile === blankHome ? 0 : tile)));
  const moves = groups.map((group, i) =>
    distancesToGoal(group, blankHome, squaresAround(width), (share) =>
      onProgress?.((i + share) / groups.length),
    ),
  );
  return { width, blankHome, groups, moves };
}

/** BFS from the goal, in which moving a tile outside the group costs nothing. */
function distancesToGoal(
  group: readonly number[],
  blankHome: number,
  around: number[][],
  onProgress: (share: number) => void,
): Uint8Array {
  const moves = new Uint8Array(16 ** group.length).fill(UNSEEN);
  /** For each placement, a bit for each square from which the blank has been explored. */
  const explored = new Uint16Array(moves.length);
  const placements = group.reduce((count, _, i) => count * (around.length - i), 1);
  const shiftOn = new Int8Array(around.length);
  const stack = new Int8Array(around.length);
  let reached = 0;

  // Each entry is a placement, above four bits for the blank.
  let level = [
    (group.reduce((placement, tile, i) => placement | (tile << (4 * i)), 0) << 4) | blankHome,
  ];
  for (let distance = 0; level.length > 0; distance++) {
    const nextLevel: number[] = [];
    for (const entry of level) {
      const placement = entry >> 4;
      if (explored[placement] & (1 << (entry & 15))) continue;
      if (moves[placement] === UNSEEN) [moves[placement], reached] = [distance, reached + 1];
      shiftOn.fill(-1);
      for (let shift = 0; shift < 4 * group.length; shift += 4)
        shiftOn[(placement >> shift) & 15] = shift;

      explored[placement] |= 1 << (stack[0] = entry & 15);
      for (let count = 1; count > 0;) {
        const blank = stack[--count];
        for (const square of around[blank]) {
          if (shiftOn[square] >= 0) {
            const moved = placement ^ ((square ^ blank) << shiftOn[square]);
            if (!(explored[moved] & (1 << square))) nextLevel.push((moved << 4) | square);
          } else if (!(explored[placement] & (1 << square))) {
            explored[placement] |= 1 << square;
            stack[count++] = square;
          }
        }
      }
    }
    level = nextLevel;
    onProgress(reached / placements);
  }
  return moves;
}
