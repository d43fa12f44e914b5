<!-- A lane's name and counters. -->
<script lang="ts">
  import { roomFor } from '../../core/text-room.ts';
  import { total } from '../../core/words.ts';
  import { t } from '../../locales/player.ts';
  import { countersAt } from '../../timeline/counters.ts';
  import { shortLabel, variant } from '../../timeline/labels.ts';
  import type { Lane } from '../../timeline/lane.ts';

  /** In letters: a label and a counter's name that share a line in half of a phone. */
  const HALF_LINE = 23;

  type Props = { lane: Lane; step: number; boardStep: number; lanes: readonly Lane[] };

  const { lane, step, boardStep, lanes }: Props = $props();
  const counters = $derived(countersAt(lane, step, boardStep));
  const label = $derived(t(shortLabel(lane, lanes)));
  const isLong = $derived(roomFor(label + t(counters[0]?.[0] ?? '')) > HALF_LINE);
</script>

<div class={['lane-head', { 'long-head': isLong }]}>
  <p class="title" data-label={label}>
    <b>{t(lane.title)}</b> <span>{t(variant(lane, lanes))}</span>
  </p>
  <p class="counters">
    {#each counters as [name, count], i (i)}<span>{t(name)} <b>{total(count)}</b></span>{/each}
    {#if lane.run.reversals.length > 0}
      <!-- It keeps its room, so that nothing moves when the edges turn. -->
      <b
        class="reversed"
        style:visibility={lane.run.isReversedAt(boardStep) ? undefined : 'hidden'}
      >
        {t('laneCounter.reversed')}
      </b>
    {/if}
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
    font-size: var(--title-size, 1.25em);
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
  .reversed {
    padding-inline: 0.4em;
    border-radius: 0.3em;
    background: var(--current-wash);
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
  @container (width < 15em) {
    .title > * {
      display: none;
    }
    .title::before {
      content: attr(data-label);
      font-weight: 700;
    }
  }
  @container (width < 10.5em) {
    div .counters {
      flex-flow: column;
      gap: 0;
    }
  }
</style>
