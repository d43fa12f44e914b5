<!-- A lane's name and counters. -->
<script lang="ts">
  import { amount, numeral } from '../../core/words.ts';
  import type { Lane } from '../../timeline/lane.ts';

  const {
    lane,
    step,
    boardStep,
    variant,
  }: { lane: Lane; step: number; boardStep: number; variant: string } = $props();
  const counters: [string, number][] = $derived.by(() => {
    const { frontier, edges, routes, deepenings } = lane.run;
    // A convention may leave the goal's own visit out of the count.
    const visits = Math.min(lane.visitsBy(step), lane.outcome.expanded);
    const revisits = lane.differentNodesBy(lane.lastStep) < lane.visitCount;
    if (!frontier) {
      const moves: [string, number] = ['moves', Math.max(0, visits - 1)];
      return lane.board.kind === 'maze'
        ? [moves, ['different cells', lane.differentNodesBy(step)]]
        : [moves];
    }
    return [
      edges?.role === 'passage'
        ? ['passages', edges.sizeAt(step)]
        : [routes || deepenings || revisits ? 'visits' : 'visited', visits],
      deepenings
        ? ['limit', Number(amount(lane.run.limitAt!(step)))]
        : [
            `${frontier.takes === 'newest' ? 'on' : 'in'} ${frontier.label}`,
            frontier.sizeAt(boardStep),
          ],
    ];
  });
</script>

<div>
  <p class="title"><b>{lane.title}</b> <span>{variant}</span></p>
  <p class="counters">
    {#each counters as [label, count] (label)}<span>{label} <b>{numeral(count)}</b></span>{/each}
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
