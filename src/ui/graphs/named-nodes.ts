import type { Node } from '../../core/problem.ts';
import { partsOf } from '../../locales/format.ts';
import type { Text } from '../../locales/message.ts';
import type { Playback } from '../player/playback.svelte.ts';
import type { Lane } from '../../timeline/lane.ts';
import { narrate } from '../../timeline/narration.ts';

/** The nodes in the sentence under a lane's board, which in Predict is the question or its feedback. */
export function namedNodes(lane: Lane, { timeline, stop, quiz, limit }: Playback): Node[] {
  const turn = stop === limit ? quiz?.turnOf(lane) : undefined;
  const { sentence } = turn ?? narrate(lane, timeline, stop);
  return partsOf(sentence as Text).flatMap((part) =>
    typeof part === 'object' && 'node' in part ? part.node : [],
  );
}
