<!-- The options in force if they are asked for, those that the reader has changed, and any warnings. -->
<script lang="ts">
  import { msg, t } from '../../locales/player.ts';
  import { labelList, type Message } from '../../locales/message.ts';
  import { cautionsOn } from '../../timeline/labels.ts';
  import { changedRules, sharedRules } from '../../timeline/option-labels.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
  const { lanes, view } = $derived(playback);
  const rules = $derived(view.shows('rules') ? sharedRules(lanes) : []);
  const changed = $derived(changedRules(lanes, playback.givenConfigs));
  const cautions = $derived(cautionsOn(lanes));
  const listOf = (phrases: Message[]): Message => labelList(phrases, msg('player.ruleSeparator'));
</script>

{#if rules.length + changed.length + cautions.length > 0}
  <div>
    {#if rules.length > 0}<p class="rules muted">{t(listOf(rules))}</p>{/if}
    {#if changed.length > 0}
      <p class="changed">{t('player.changed', { options: listOf(changed) })}</p>
    {/if}
    {#each cautions as caution, i (i)}<p role="note">{t(caution)}</p>{/each}
  </div>
{/if}

<style>
  p {
    margin: 0;
    font-size: 0.88em;
    line-height: 1.25;
  }
  .changed,
  [role='note'] {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  [role='note'] {
    padding-left: 0.5em;
    border-left: 0.25em solid var(--ink);
  }
</style>
