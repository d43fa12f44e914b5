<!-- What each symbol in a file means, which the user can change. -->
<script lang="ts">
  import type { legendOf } from '../../../importers/mazes/legend.ts';
  import { BLANK, ROLES, type Role } from '../../../importers/mazes/raw-maze.ts';
  import { describeSymbol } from '../../../importers/mazes/symbols.ts';
  import { t } from '../../../locales/editor.ts';
  import { WATER } from '../../../worlds/maze/cells.ts';
  import { COSTS } from './costs.ts';

  const MEANINGS = [...ROLES, ...COSTS];

  interface Props {
    entries: ReturnType<typeof legendOf>;
    onassign: (symbol: string, meaning: Role | number) => void;
  }
  const { entries, onassign }: Props = $props();

  const labelOf = (symbol: string): string =>
    t(symbol === BLANK ? 'symbolLegend.blank' : describeSymbol(symbol, false));

  function nameOf(meaning: string | number = 'unknown'): string {
    if (typeof meaning === 'string') return t('symbolLegend.role', { role: meaning });
    return t(meaning === WATER ? 'symbolLegend.water' : 'symbolLegend.cost', { cost: meaning });
  }
</script>

<div class="legend" role="group" aria-label={t('symbolLegend.title')}>
  {#each entries as { symbol, count, meaning } (symbol)}
    <label>
      <code title={t('symbolLegend.count', { count })}>{labelOf(symbol)}</code>
      <select
        class={['control', { unknown: meaning === undefined }]}
        bind:value={() => meaning ?? '', (role) => role && onassign(symbol, role)}
      >
        {#if !MEANINGS.some((each) => each === meaning)}
          <option value={meaning ?? ''} disabled>{nameOf(meaning)}</option>
        {/if}
        {#each MEANINGS as each (each)}<option value={each}>{nameOf(each)}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.35rem 0.6rem;
  }
  label {
    display: grid;
    grid-template-columns: 3.4rem minmax(0, 1fr);
    gap: 0.3rem;
    align-items: center;
  }
  code {
    font-family: var(--mono);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
  select {
    padding-inline: 0.4em 0;
  }
  .unknown {
    border: 2px solid var(--ink);
  }
</style>
