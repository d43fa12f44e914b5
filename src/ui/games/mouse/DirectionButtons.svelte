<!-- Four buttons that steer. Holding one repeats it, as holding a key does. -->
<script lang="ts">
  import Arrow from '@lucide/svelte/icons/arrow-up';
  import { onDestroy } from 'svelte';
  import { DIRECTIONS, type Direction } from '../../../core/direction.ts';
  import { t } from '../../../locales/games.ts';

  const FIRST_REPEAT_MS = 320;
  const REPEAT_MS = 110;

  const { onstep }: { onstep: (direction: Direction) => void } = $props();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);
  onDestroy(stop);

  function hold(direction: Direction, wait: number): void {
    stop();
    onstep(direction);
    timer = setTimeout(() => hold(direction, REPEAT_MS), wait);
  }
</script>

<div role="group" aria-label={t('mouseGame.steer')}>
  {#each DIRECTIONS as direction, i (direction)}
    <button
      type="button"
      class="control icon"
      aria-label={t('mouseGame.move', { direction })}
      style:grid-area={direction}
      onpointerdown={(event) => event.button === 0 && hold(direction, FIRST_REPEAT_MS)}
      onpointerup={stop}
      onpointerleave={stop}
      onpointercancel={stop}
      oncontextmenu={(event) => event.preventDefault()}
      onclick={(event) => event.detail === 0 && onstep(direction)}
    >
      <Arrow style="rotate: {i * 90}deg" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-areas: '. up .' 'left down right';
    justify-content: center;
    gap: 0.3em;
  }
  button {
    touch-action: none;
    user-select: none;
  }
  @media (pointer: coarse) {
    div {
      font-size: 1.3em;
    }
  }
</style>
