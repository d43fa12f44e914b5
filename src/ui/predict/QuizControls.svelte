<!-- Stands where the pace is chosen, since a quiz goes a visit at a time. -->
<script lang="ts">
  import { t } from '../../locales/assessment.ts';
  import type { Playback } from '../player/playback.svelte.ts';
  import { Quiz } from './quiz.svelte.ts';

  const { playback, quiz }: { playback: Playback; quiz: Quiz } = $props();

  const askFrom = (beat: number): void =>
    playback.ask(new Quiz(playback, beat, playback.questions));
  const hasMore = $derived(playback.lanes.some((lane) => lane.visitCount > quiz.beat));
</script>

<div>
  {#if quiz.isOver}
    <button type="button" class="control" onclick={() => askFrom(quiz.from)}>
      {t('quiz.tryAgain')}
    </button>
    {#if hasMore}
      <button type="button" class="control" onclick={() => askFrom(quiz.beat)}>
        {t('quiz.askMore')}
      </button>
    {/if}
  {:else}
    <span>{t('quiz.progress', { number: quiz.place + 1, count: quiz.length })}</span>
    <button type="button" class="control" onclick={() => quiz.reveal()}>{t('quiz.showMe')}</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 14em;
  }
  span {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
