// IDA* tuned for the 3 by 3 and 4 by 4 puzzles. It is tested against the generator that lessons show.
import { BLANK, parityProof, type Tiles } from '../../worlds/puzzle/tiles.ts';
import { flipped, squaresAround, type Patterns } from './pattern-database.ts';

const NODES_BETWEEN_REPORTS = 1 << 20;
const FOUND = -1;
const STOPPED = -2;

interface Effort {
  /** No solution is shorter than this. */
  readonly limit: number;
  /** How many boards have been generated. */
  readonly nodes: number;
}

/** The tiles to slide, in order, and the work that it took. It has none if it was stopped. */
export type Shortest = Effort & { readonly slides?: number[] };

/** `shouldContinue` is called every million boards or so. The tiles must be able to reach their goal. */
export function solveShortest(
  tiles: Tiles,
  goal: Tiles,
  patterns: Patterns,
  shouldContinue: (effort: Effort) => boolean = () => true,
): Shortest {
  if (parityProof(tiles, goal)) throw new RangeError('this board cannot be solved');
  const homes = flipped(goal, goal);
  if (homes[patterns.blankHome] !== BLANK)
    throw new RangeError('these patterns are for another goal');
  const renumbered = flipped(tiles, goal).map((tile) => homes.indexOf(tile));
  const { slides, ...effort } = search(renumbered, patterns, shouldContinue);
  return { ...effort, slides: slides?.map((home) => homes[home]) };
}

function search(
  first: Tiles,
  { width, blankHome, groups, moves }: Patterns,
  shouldContinue: (effort: Effort) => boolean,
): Shortest {
  const tiles = Int32Array.from(first);
  const around = squaresAround(width).map((squares) => Int32Array.from(squares));
  // A board reflected in its diagonal is as far from the goal, so the higher of two heuristics is valid.
  // That is true only if the blank's goal square is on the diagonal.
  const reflect = (n: number): number => (n % width) * width + Math.floor(n / width);
  const mirror = tiles.map((_, n) => (reflect(blankHome) === blankHome ? reflect(n) : n));
  const groupOf = tiles.map((_, tile) => groups.findIndex((group) => group.includes(tile)));
  const shiftOf = tiles.map((_, tile) => 4 * (groups[groupOf[tile]]?.indexOf(tile) ?? 0));
  const placementsOf = (squareOf: (tile: number) => number): Int32Array =>
    Int32Array.from(groups, (group) =>
      group.reduce((sum, tile) => sum | (squareOf(tile) << shiftOf[tile]), 0),
    );
  const placements = placementsOf((tile) => first.indexOf(tile));
  const mirrored = placementsOf((tile) => mirror[first.indexOf(mirror[tile])]);
  const total = (each: Int32Array): number =>
    each.reduce((sum, placement, group) => sum + moves[group][placement], 0);

  const slides: number[] = [];
  let nodes = 0;
  let limit = Math.max(total(placements), total(mirrored));

  /** `left` is how many moves the limit still allows. It gives FOUND, STOPPED or 0. */
  function descend(
    blank: number,
    cameFrom: number,
    left: number,
    h: number,
    mirroredH: number,
  ): number {
    if (h === 0) return FOUND;
    const squares = around[blank];
    for (let i = 0; i < squares.length; i++) {
      const square = squares[i];
      if (square === cameFrom) continue;
      if (++nodes % NODES_BETWEEN_REPORTS === 0 && !shouldContinue({ limit, nodes }))
        return STOPPED;

      const tile = tiles[square];
      const group = groupOf[tile];
      const placement = placements[group];
      const moved = placement ^ ((square ^ blank) << shiftOf[tile]);
      const nextH = h - moves[group][placement] + moves[group][moved];
      if (nextH >= left) continue;

      const mirrorTile = mirror[tile];
      const mirrorGroup = groupOf[mirrorTile];
      const mirrorPlacement = mirrored[mirrorGroup];
      const mirrorMoved =
        mirrorPlacement ^ ((mirror[square] ^ mirror[blank]) << shiftOf[mirrorTile]);
      const nextMirroredH =
        mirroredH - moves[mirrorGroup][mirrorPlacement] + moves[mirrorGroup][mirrorMoved];
      if (nextMirroredH >= left) continue;

      tiles[blank] = tile;
      placements[group] = moved;
      mirrored[mirrorGroup] = mirrorMoved;
      const result = descend(square, blank, left - 1, nextH, nextMirroredH);
      if (result === FOUND) slides.unshift(tile);
      if (result !== 0) return result;
      tiles[square] = tile;
      placements[group] = placement;
      mirrored[mirrorGroup] = mirrorPlacement;
    }
    return 0;
  }

  // The heuristic has the same parity as every solution, so the limit can rise by two.
  for (; ; limit += 2) {
    const result = descend(first.indexOf(blankHome), -1, limit, total(placements), total(mirrored));
    if (result !== 0) return { limit, nodes, slides: result === FOUND ? slides : undefined };
  }
}
