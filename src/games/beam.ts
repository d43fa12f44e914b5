export interface Beam<Position> {
  readonly start: Position;
  /** The positions one move on that are still worth playing. */
  after(position: Position): Position[];
  /** The lower the better, and 0 for a position that has won. */
  score(position: Position): number;
  /** The same for positions that are the same. */
  key(position: Position): string;
  readonly mostMoves: number;
}

/**
 * Looks ahead a move at a time, keeping only so many of the best positions. It is quick and proves
 * nothing: where it finds no win, a wider beam may.
 */
export function beamSearch<Position>(beam: Beam<Position>, width: number): Position | undefined {
  const seen = new Set([beam.key(beam.start)]);
  let kept = [beam.start];
  for (let move = 0; move < beam.mostMoves && kept.length > 0; move++) {
    const reached = kept
      .flatMap((position) => beam.after(position))
      .map((position) => ({ position, score: beam.score(position) }))
      .sort((one, other) => one.score - other.score);
    if (reached[0]?.score === 0) return reached[0].position;
    kept = [];
    for (const { position } of reached) {
      if (seen.size < seen.add(beam.key(position)).size && kept.push(position) === width) break;
    }
  }
  return undefined;
}
