<!-- Steps through a finished game. -->
<script lang="ts">
  import { t } from '../../../locales/games.ts';
  import Icon from '../../common/Icon.svelte';
  import type { CatSession } from './cat-session.svelte.ts';

  const { session }: { session: CatSession } = $props();
  const { turn, moves } = $derived(session);
  const show = (wanted: number): number =>
    (session.replayed = Math.min(Math.max(wanted, 0), moves));
</script>

<div class="field" role="group" aria-label={t('catReplay.name')}>
  {t('catReplay.caption')}
  <div class="row">
    {#each [['first', 0], ['back', turn - 1], ['forward', turn + 1]] as const as [name, to] (name)}
      {const label = $derived(t(`catReplay.${name}`))}
      <button
        type="button"
        class="control icon"
        aria-label={label}
        title={label}
        onclick={() => show(to)}
      >
        <Icon {name} />
      </button>
    {/each}
    <input
      type="range"
      aria-label={t('catReplay.slider')}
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
