<!-- A game's board, with its score above its controls: side by side if there is room, or else stacked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** It has a page to itself, and is not inside a lesson. */
    isAlone: boolean;
    score: Snippet;
    field: Snippet;
    children: Snippet;
  }
  const { title, isAlone, score, field, children }: Props = $props();
</script>

<section class={{ framed: !isAlone }} aria-label={title}>
  <div class="game">
    <div class="score">
      {#if isAlone}<h1>{title}</h1>{/if}
      {@render score()}
    </div>
    <div class="field-of-play">{@render field()}</div>
    <div class="controls">{@render children()}</div>
  </div>
</section>

<style>
  section {
    container-type: inline-size;
    font-size: 1rem;
    line-height: 1.35;
  }
  .framed {
    --tallest: min(30rem, 100svh - 4rem);
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--card);
  }
  .game {
    --board-max-height: max(16rem, 100svh - var(--room-for-controls, 17rem));
    display: grid;
    grid-template: 'score' 'board' 'controls' / minmax(0, 1fr);
    gap: 0.6rem 2.5rem;
  }
  h1 {
    margin: 0 0 0.2em;
    font-size: clamp(1.3rem, 2.6vw, 1.9rem);
    line-height: 1.2;
  }
  .score {
    grid-area: score;
  }
  .field-of-play {
    grid-area: board;
  }
  .controls {
    grid-area: controls;
    display: grid;
    align-content: start;
    gap: 0.5rem;
  }
  .controls > :global(.row > button) {
    flex: 1 1 auto;
    padding-inline: 0.4em;
  }
  @container (width >= 42rem) {
    .game {
      --board-max-height: max(16rem, var(--tallest, 100svh - 5.5rem));
      grid-template:
        'board score' auto
        'board controls' 1fr / minmax(0, calc(var(--board-max-height) * var(--widest, 1))) 23rem;
      justify-content: center;
    }
  }
</style>
