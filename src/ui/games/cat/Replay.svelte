<!-- Steps through a finished game. -->
<script lang="ts">
  import Icon, { type IconName } from '../../common/Icon.svelte';
  import type { CatSession } from './cat-session.svelte.ts';

  const { session }: { session: CatSession } = $props();
  const { turn, moves } = $derived(session);
  const show = (wanted: number): number =>
    (session.replayed = Math.min(Math.max(wanted, 0), moves));
</script>

{#snippet control(name: string, icon: IconName, to: number)}
  <button
    type="button"
    class="control icon"
    aria-label={name}
    title={name}
    onclick={() => show(to)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<div class="field" role="group" aria-label="Replay">
  Replay, move by move
  <div class="row">
    {@render control('Opening', 'first', 0)}
    {@render control('Move before', 'back', turn - 1)}
    {@render control('Next move', 'forward', turn + 1)}
    <input
      type="range"
      aria-label="Move"
      max={moves}
      value={turn}
      oninput={(event) => show(event.currentTarget.valueAsNumber)}
    />
  </div>
</div>

<style>
  input {
    flex: 1;
    min-width: 0;
    height: 2.6em;
  }
</style>
