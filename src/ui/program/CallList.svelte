<!-- The calls in progress, the innermost first. A deep stack shows both its ends. -->
<script lang="ts">
  import { t } from '../../locales/program-player.ts';
  import type { Execution, Frame } from '../../programs/execution.ts';
  import type { ProgramLanguage } from '../../programs/job.ts';
  import { callingLine, writeCall } from '../../timeline/programs/program-state.ts';

  const OUTERMOST = 2;
  const GROWTH = 5;

  type Props = { execution: Execution; calls: readonly Frame[]; language: ProgramLanguage };
  const { execution, calls, language }: Props = $props();

  let innermost = $state(10);
  const hidden = $derived(Math.max(0, calls.length - innermost - OUTERMOST));
  const frameAt = (row: number): Frame => calls[row < innermost ? row : row + hidden];
</script>

{#if calls.length === 0}<p class="muted">{t('programState.noCalls')}</p>{/if}
<ol class="plain-list">
  {#each { length: calls.length - hidden }, row}
    {const call = $derived(writeCall(frameAt(row), language))}
    {const line = $derived(callingLine(execution, frameAt(row)))}
    {#if row === innermost && hidden > 0}
      <li>
        <button type="button" class="quiet" onclick={() => (innermost *= GROWTH)}>
          {t('programState.moreCalls', { count: hidden })}
        </button>
      </li>
    {/if}
    <li>
      <code translate="no" title={call}>{call}</code>
      {#if line}<span class="muted">{t('programState.calledFrom', { line })}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  p {
    margin: 0;
  }
  li {
    display: flex;
    /* The line number gives way to the call. */
    flex-wrap: wrap;
    height: 1.35em;
    overflow: hidden;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5em;
    margin: 0;
    white-space: nowrap;
  }
  code {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  li:first-child code {
    font-weight: 700;
  }
  span {
    font-size: 0.85em;
  }
  li:has(button),
  button {
    min-height: 24px;
  }
</style>
