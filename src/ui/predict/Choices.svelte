<!-- A frontier with its order hidden. Each chip is a way to answer. -->
<script lang="ts">
  import { msg, t } from '../../locales/assessment.ts';
  import { questionAfter, waitingIn } from '../../assessment/question.ts';
  import { viewOf } from '../boards/registry.ts';
  import RichText from '../common/RichText.svelte';
  import { working } from '../../timeline/node-labels.ts';
  import type { LaneProps } from '../player/playback.svelte.ts';
  import { choicesFor, labelFor } from './choices.ts';
  import type { Turn } from './turn.ts';

  interface Props extends LaneProps {
    turn: Turn | undefined;
  }

  const { playback, lane, step, turn }: Props = $props();

  const { board, run } = $derived(lane);
  const { Token } = $derived(viewOf(board));
  const isWavefront = $derived(run.kind === 'wavefront');
  const question = $derived(questionAfter(lane, lane.visitsBy(step))!);
  const choices = $derived(choicesFor(lane, question));
  const priorities = $derived(isWavefront ? lane.layer('priority') : undefined);
  const waiting = $derived(isWavefront ? waitingIn(question).length : 0);
  const heading = $derived(waiting > choices.length ? 'quizChoices.someOf' : 'quizChoices.heading');

  let list: HTMLElement;
  let width = $state(0);
  let outOfView = $state(0);

  function chipsOutOfView(): HTMLElement[] {
    const [from, to] = [list.scrollLeft - 1, list.scrollLeft + list.clientWidth + 1];
    return [...list.querySelectorAll('li')].filter(
      (chip) => chip.offsetLeft < from || chip.offsetLeft + chip.offsetWidth > to,
    );
  }

  function count(): void {
    outOfView = list ? chipsOutOfView().length : 0;
  }

  /** Scrolls to the next chips, or from the last ones back to the first. */
  function showMore(): void {
    const next = chipsOutOfView().find((chip) => chip.offsetLeft > list.scrollLeft + 1);
    list.scrollLeft = next?.offsetLeft ?? 0;
  }

  $effect(() => {
    if (choices.length > 0 && width > 0) count();
  });
</script>

<div class="choices" role="group" aria-label={t('quizChoices.label', { isWavefront })}>
  <p><RichText text={msg(heading, { isWavefront, shown: choices.length, waiting })} /></p>
  <ul class="plain-list" data-scrolls bind:this={list} bind:clientWidth={width} onscroll={count}>
    {#each choices as node, place (place)}
      {const score = $derived(priorities?.scoreAt(node, step))}
      <li>
        <button
          type="button"
          class={{ lit: node === playback.pointed, out: turn?.ruledOut.includes(node) }}
          onpointerenter={(event) => event.pointerType !== 'touch' && playback.pointAt(node)}
          onpointerleave={() => playback.pointAt(undefined)}
          onclick={() => playback.choose(lane, node)}
        >
          {#if Token}<Token {board} {node} />{/if}
          <b>{labelFor(lane, node, place)}</b>
          {#if score}<small>{working(priorities!, score)}</small>{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if outOfView > 0}
    <button type="button" class="more" onclick={showMore}>
      <RichText text={msg('quizChoices.more', { count: outOfView })}>
        {#snippet small(words: string)}<small>{words}</small>{/snippet}
      </RichText>
    </button>
  {/if}
</div>

<style>
  .choices {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
  }
  p {
    grid-column: 1 / -1;
    margin: 0;
    color: var(--muted);
    font-size: 0.85em;
    white-space: nowrap;
  }
  p :global(b) {
    margin-right: 0.3em;
    color: var(--ink);
    font-size: 1.18em;
  }
  ul {
    position: relative;
    display: flex;
    gap: 0.25em;
    padding: 0.15em;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  button {
    display: grid;
    place-content: center;
    min-width: 2.6em;
    height: 100%;
    padding: 0 0.45em;
    border: 0;
    border-radius: 0.4em;
    outline-offset: -1px;
    background: var(--waiting);
    color: var(--on-waiting);
    font: inherit;
    line-height: 1.05;
    white-space: nowrap;
    cursor: pointer;
  }
  small {
    font-size: 0.8em;
  }
  .more {
    background: none;
    color: var(--ink);
    font-weight: 700;
  }
  .lit {
    background: var(--pointed);
    color: var(--on-strong);
  }
  .out {
    background: var(--wash);
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
