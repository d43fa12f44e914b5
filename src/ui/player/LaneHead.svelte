<!-- A lane's name and counters. -->
<script lang="ts">
  import { total } from '../../core/words.ts';
  import type { Message } from '../../locales/message.ts';
  import { msg, t } from '../../locales/player.ts';
  import type { Lane } from '../../timeline/lane.ts';

  type Props = { lane: Lane; step: number; boardStep: number; variant: Message };
  type Counter = [label: Message, value: number];

  const { lane, step, boardStep, variant }: Props = $props();

  function usualCounters(): Counter[] {
    const { frontier } = lane.run;
    // A convention may leave the goal's own visit out of the count.
    const visits = Math.min(lane.visitsBy(step), lane.outcome.expanded);
    if (!frontier) {
      const moves: Counter = [msg('laneCounter.moves'), Math.max(0, visits - 1)];
      if (!lane.board.point) return [moves];
      return [moves, [msg('laneCounter.differentCells'), lane.differentNodesBy(step)]];
    }
    const { name, forgets } = frontier;
    const passages = lane.layer('passages');
    const revisits = !!forgets || lane.differentNodesBy(lane.lastStep) < lane.visitCount;
    const work: Counter = passages
      ? [msg('laneCounter.passages'), passages.sizeAt(step)]
      : [msg('laneCounter.visits', { revisits }), visits];
    // A search in rounds counts its limit, which says more than its size.
    if (forgets === 'round' && lane.layer('counter')) return [work];
    return [work, [msg('laneCounter.frontier', { name }), frontier.sizeAt(boardStep)]];
  }

  const counters = $derived([
    ...usualCounters(),
    ...lane.layersWith('counter').map(({ title, data }): Counter => [title, data.at(step) ?? 0]),
  ]);
</script>

<div>
  <p class="title"><b>{t(lane.title)}</b> <span>{t(variant)}</span></p>
  <p class="counters">
    {#each counters as [label, count], i (i)}<span>{t(label)} <b>{total(count)}</b></span>{/each}
  </p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.75em;
    white-space: nowrap;
    container-type: inline-size;
  }
  p {
    margin: 0;
  }
  .title {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .title b {
    font-size: 1.25em;
  }
  .title span,
  .counters {
    color: var(--muted);
    font-size: 0.95em;
  }
  .counters {
    display: flex;
    gap: 0.8em;
    font-variant-numeric: tabular-nums;
  }
  .counters:has(> :nth-child(3)) {
    flex-flow: wrap;
    row-gap: 0;
  }
  .counters b {
    display: inline-block;
    min-width: 2ch;
    color: var(--ink);
  }
  @container (width < 25em) {
    .counters {
      gap: 0.4em;
      font-size: 0.85em;
    }
  }
  @container (width < 20em) {
    .counters {
      width: 100%;
    }
  }
</style>
