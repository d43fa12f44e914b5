import { otherHand, turn, type Direction, type Hand, type Side } from '../../core/direction.ts';
import { directionsIn, type Compass, type Node } from '../../core/problem.ts';
import type { ResolvedOptions } from '../options.ts';

/**
 * The way a walker faces at first: away from the border it stands on, or in a corner along the
 * border with the wall at its hand. Inside the board, it is the first direction of the order.
 */
export function firstHeading(
  compass: Compass,
  cell: Node,
  options: Pick<ResolvedOptions, 'hand' | 'order'>,
): Direction {
  const [hand, order] = [options.hand, directionsIn(options.order)];
  const borders = order.filter((direction) => compass.isBorder(cell, direction));
  if (borders.length === 1) return turn(borders[0], 'back');
  const alongBorder = (heading: Direction): boolean =>
    !borders.includes(heading) && borders.includes(turn(heading, hand));
  return order.find(alongBorder) ?? order[0];
}

/** Is there a wall at the hand's side, or just behind that, where it has come to an end? */
export function handOnWall(compass: Compass, cell: Node, heading: Direction, hand: Hand): boolean {
  const [side, back] = [turn(heading, hand), turn(heading, 'back')];
  const [beside, behind] = [compass.step(cell, side), compass.step(cell, back)];
  if (beside === undefined || compass.step(beside, back) === undefined) return true;
  // A thin wall can also end there having run alongside the cell behind.
  return behind !== undefined && compass.step(behind, side) === undefined;
}

/**
 * The sides to try, in order. On open floor, turning to the hand's side first would walk in a
 * circle, so that side comes last: the walker goes straight, and turns to put a wall at its hand.
 */
export function sidesToTry(onWall: boolean, hand: Hand): Side[] {
  const rest: Side[] = ['ahead', otherHand(hand), 'back'];
  return onWall ? [hand, ...rest] : [...rest, hand];
}
