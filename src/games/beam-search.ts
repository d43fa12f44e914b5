export interface BeamProblem<Position> {
  readonly start: Position;
  /** The positions one move on that are still worth playing. */
  successors(position: Position): Position[];
  /** The lower the better, and 0 for a position that has won. */
  score(position: Position): number;
  /** Equal positions have equal keys. */
  key(position: Position): string;
  readonly maxMoves: number;
}

/**
 * Searches one move deeper at a time, and keeps only the `width` best positions at each depth. It is
 * fast but incomplete: where it finds no win, a larger width may.
 */
export function beamSearch<Position>(
  problem: BeamProblem<Position>,
  width: number,
): Position | undefined {
  const seen = new Set([problem.key(problem.start)]);
  let kept = [problem.start];
  for (let move = 0; move < problem.maxMoves && kept.length > 0; move++) {
    const reached = kept
      .flatMap((position) => problem.successors(position))
      .map((position) => ({ position, score: problem.score(position) }))
      .sort((one, other) => one.score - other.score);
    if (reached[0]?.score === 0) return reached[0].position;
    kept = [];
    for (const { position } of reached) {
      if (seen.size < seen.add(problem.key(position)).size && kept.push(position) === width) break;
    }
  }
  return undefined;
}
