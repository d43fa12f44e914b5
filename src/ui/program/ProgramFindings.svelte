<!-- What holds for the whole run: which search it is, how it differs from ours, and what goes wrong. -->
<script lang="ts">
  import type { Text } from '../../locales/message.ts';
  import { t } from '../../locales/program-player.ts';
  import { endingMessage } from '../../programs/ending.ts';
  import { describeReading } from '../../timeline/programs/reading-text.ts';
  import { words } from '../player/StepSentence.svelte';
  import { nameOn } from '../preferences.svelte.ts';
  import type { ProgramSession } from './program-session.svelte.ts';

  const { session }: { session: ProgramSession } = $props();
  const { recognition, hints, traced, compared, difference, setup } = $derived(session);
  const { execution, mark } = $derived(setup);
  /** An exercise has limits of its own, and its text tells of those and of an error that it marks. */
  const isEndingMarked = $derived(
    mark && (execution.ending.kind === 'limit' || traced.stepAtTime(mark.time) === traced.lastStep),
  );
</script>

{#snippet finding(text: Text, what?: 'step' | 'difference', onclick?: () => void)}
  {@render words(text, (node) => nameOn(traced.board, node))}
  {#if what}
    <button type="button" class="quiet" {onclick}>{t('programPlayer.show', { what })}</button>
  {/if}
{/snippet}

<div class="findings">
  {#if mark}
    <p class="wrong" role="note">{@render finding(mark.text, 'step', () => session.showMark())}</p>
  {/if}
  {#if traced.hasFailed && !isEndingMarked}
    {const what = $derived(execution.steps.length > 0 ? 'step' : undefined)}
    <p class="wrong" role="note">
      {@render finding(endingMessage(execution.ending), what, () => session.showEnd())}
    </p>
  {/if}
  {#if execution.steps.length > 0}
    <div class="line">
      <p class={['reading', { strong: traced.search }]} aria-live="polite">
        {#if session.pendingHints}
          {t('programReading.working')}
        {:else}
          {@render finding(describeReading(recognition, hints, session.setup.hints))}
        {/if}
      </p>
      {#if compared}
        <p class="difference" role="note">
          {#if difference}
            {const what = $derived(difference.beat === undefined ? undefined : 'difference')}
            {@render finding(difference.text, what, () => session.showDifference())}
          {:else}{t('difference.working')}{/if}
        </p>
      {/if}
    </div>
  {/if}
</div>

<style>
  .findings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    font-size: 0.95em;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.5em;
  }
  .reading {
    flex: 1 1 60%;
  }
  .difference {
    flex: 1 1 50%;
  }
  @container player (width >= 54em) {
    .reading:has(+ .difference) {
      flex: 0 1 auto;
      max-width: 30%;
    }
    .difference {
      flex: 1;
    }
  }
  /* On a phone, the verdict takes the place of the reading, which leaves the room to the boards. */
  @container player (width < 36em) {
    .line:has(.difference) {
      font-size: 0.92em;
      line-height: 1.25;
    }
    .reading:has(+ .difference) {
      display: none;
    }
    .difference {
      flex-basis: 100%;
    }
  }
  .strong {
    font-weight: 700;
  }
  .quiet {
    font-size: 1em;
  }
  .wrong {
    max-height: 7.3em;
    padding: 0.25em 0.6em;
    border-left: 0.25em solid var(--current);
    border-radius: 0.3em;
    background: var(--current-wash);
    overflow-y: auto;
  }
</style>
