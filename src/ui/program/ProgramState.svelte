<!-- The variables, the call stack and the output, each in a box that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../locales/program-player.ts';
  import { framesAt, outputBetween } from '../../timeline/programs/program-state.ts';
  import CallList from './CallList.svelte';
  import type { ProgramSession } from './program-session.svelte.ts';
  import { tabStopIfScrolls } from './tab-stop.ts';
  import VariableList from './VariableList.svelte';

  /** In characters. */
  const MOST_OUTPUT = 20_000;

  const { session }: { session: ProgramSession } = $props();
  const { moment, setup } = $derived(session);
  const { execution, program } = $derived(setup);
  const hasCalls = $derived(execution.frames.some(({ name }) => name));
  const isOver = $derived(moment.isEnd && !session.traced.hasFailed);
  const calls = $derived(isOver ? [] : framesAt(execution, moment).filter(({ name }) => name));
  const { text: printed, isCut } = $derived(outputBetween(execution, -1, moment.time, MOST_OUTPUT));

  function showLatest(output: HTMLElement): void {
    const box = output.closest('.content')!;
    if (printed) box.scrollTop = box.scrollHeight;
  }
</script>

{#snippet box(name: 'variables' | 'calls' | 'output', note: string, content: Snippet)}
  {const title = $derived(t(`programState.${name}`))}
  <div class={['box', name]}>
    <p class="title"><b>{title}</b> <span class="muted">{note}</span></p>
    <div class="content" role="group" aria-label={title} {@attach tabStopIfScrolls}>
      <div>{@render content()}</div>
    </div>
  </div>
{/snippet}

{#snippet variables()}<VariableList {session} />{/snippet}
{#snippet stack()}<CallList {execution} {calls} language={program.language} />{/snippet}
{#snippet output()}
  {#if isCut}<p class="muted">{t('programState.outputCut')}</p>{/if}
  {#if printed === ''}<p class="muted">{t('programState.noOutput')}</p>{/if}
  <samp translate="no" {@attach showLatest}>{printed}</samp>
{/snippet}

<div class="frame">
  <div class="boxes">
    {@render box('variables', '', variables)}
    {#if hasCalls || execution.prints.length > 0}
      <div class="others">
        {#if hasCalls}
          {const depth = $derived(calls.length)}
          {@render box('calls', depth > 1 ? t('programState.depth', { depth }) : '', stack)}
        {/if}
        {#if execution.prints.length > 0}{@render box('output', '', output)}{/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .frame {
    container-type: size;
    height: 100%;
    font-size: 0.85em;
  }
  .boxes,
  .others,
  .box {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .boxes {
    gap: 0.4em 0.8em;
    height: 100%;
  }
  .variables {
    flex: 1;
  }
  .others {
    gap: 0.4em;
  }
  .others .box {
    height: clamp(4.6em, 20cqh, 10em);
  }
  p {
    margin: 0;
  }
  .title {
    white-space: nowrap;
  }
  .content {
    position: relative;
    flex: 1;
    padding: 0.15em 0.3em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  samp {
    display: block;
    font-family: var(--mono);
    font-size: 0.92em;
    line-height: 1.25;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  @container (aspect-ratio > 3 / 2) {
    .boxes {
      flex-direction: row;
    }
    .others {
      width: 38%;
    }
    .others .box {
      flex: 1;
      height: auto;
    }
  }
</style>
