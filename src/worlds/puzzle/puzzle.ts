import { DIRECTIONS } from '../../core/direction.ts';
import { InputError } from '../../core/input-error.ts';
import { directionsIn } from '../../core/problem.ts';
import type { Estimate, Node, Order, Problem } from '../../core/problem.ts';
import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/worlds.ts';
import { ENGLISH } from '../../locales/format.ts';
import { beside } from '../beside.ts';
import { TileNumbering } from './tile-numbering.ts';
import { BLANK, parityProof, orderedTiles, spellTiles, widthOf } from './tiles.ts';
import { squaresApart, type Tiles } from './tiles.ts';

/** A problem whose nodes are the boards of a sliding puzzle, named like `1,2,3/4,_,6/7,5,8`. */
export interface PuzzleProblem extends Problem {
  readonly width: number;
  readonly height: number;
  /** In reading order, with 0 for the blank. */
  tiles(node: Node): number[];
}

export class Puzzle implements PuzzleProblem {
  readonly kind = 'puzzle';
  readonly orderedBy = 'direction';
  readonly isWeighted = false;
  readonly numbersNodesAsMet = true;
  readonly estimates: readonly Estimate[] = ['manhattan', 'misplaced'];
  readonly width: number;
  readonly height: number;
  readonly start: Node;
  readonly goals: readonly Node[];
  readonly goalTiles: Tiles;
  /** The square of each tile in the goal. */
  readonly #homes: readonly number[];
  readonly #numbering: TileNumbering;

  constructor(tiles: Tiles, width = widthOf(tiles), goal = orderedTiles(tiles.length)) {
    this.width = width;
    this.height = tiles.length / width;
    this.goalTiles = goal;
    this.#homes = goal.map((_, tile) => goal.indexOf(tile));
    this.#numbering = new TileNumbering(tiles.length);
    this.goals = [this.#numbering.nodeOf(this.goalTiles)];
    this.start = this.#numbering.nodeOf(tiles);
  }

  readonly tiles = (node: Node): number[] => this.#numbering.tilesOf(node);
  readonly name = (node: Node): string => spellTiles(this.tiles(node), this.width);
  readonly isGoal = (node: Node): boolean => node === this.goals[0];

  readonly node = (name: string): Node => {
    const tiles = name.split(/[,/]/).map((word) => (word === '_' ? BLANK : parseInt(word)));
    if (tiles.length === this.goalTiles.length && this.goalTiles.every((n) => tiles.includes(n)))
      return this.#numbering.nodeOf(tiles);
    throw new InputError(msg('puzzle.notABoard', { name, example: this.name(this.goals[0]) }));
  };

  /** How many boards it has met so far. */
  get size(): number {
    return this.#numbering.count;
  }

  /** The order is that of the ways in which the blank moves. */
  neighbours(node: Node, order: Order = DIRECTIONS): Node[] {
    const tiles = this.tiles(node);
    const blank = tiles.indexOf(BLANK);
    const neighbours: Node[] = [];
    for (const way of directionsIn(order)) {
      const square = beside(blank, way, this);
      if (square === undefined) continue;
      neighbours.push(this.#numbering.nodeOf(tiles.with(blank, tiles[square]).with(square, BLANK)));
    }
    return neighbours;
  }

  predecessors(node: Node, order?: Order): Node[] {
    return this.neighbours(node, order);
  }

  cost(): number {
    return 1;
  }

  estimate(node: Node, kind: Estimate = 'manhattan'): number {
    return this.tiles(node).reduce((sum, tile, square) => {
      const away = tile === BLANK ? 0 : squaresApart(square, this.#homes[tile], this.width);
      return sum + (kind === 'manhattan' ? away : Math.min(away, 1));
    }, 0);
  }

  canOverestimate(): boolean {
    return false;
  }

  whyUnsolvable(): string | undefined {
    const proof = this.unsolvableBecause();
    return proof && ENGLISH.textOf(proof);
  }

  unsolvableBecause(): Message | undefined {
    return parityProof(this.tiles(this.start), this.goalTiles, this.width);
  }

  /** The tile that slides in the move from one board to the next. */
  tileMoved(from: Node, to: Node): number {
    return this.tiles(from)[this.tiles(to).indexOf(BLANK)];
  }

  moveName(from: Node, to: Node): string {
    return String(this.tileMoved(from, to));
  }

  /** The board as lines of text. */
  drawTiles(node: Node): string[] {
    const padded = this.name(node).replace(/[\d_]+/g, (tile) => tile.padStart(2));
    return padded.replaceAll(',', ' ').split('/');
  }

  /** The boards that lead from the start as these tiles slide. */
  pathOf(slides: readonly number[]): Node[] {
    const path = [this.start];
    for (const tile of slides) {
      const from = path.at(-1)!;
      path.push(this.neighbours(from).find((to) => this.tileMoved(from, to) === tile)!);
    }
    return path;
  }
}
