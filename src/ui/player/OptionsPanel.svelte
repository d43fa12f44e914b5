<script lang="ts">
  import { t } from '../../locales/player-menu.ts';
  import { OPTION_NAMES, type OptionName } from '../../solvers/options.ts';
  import { NAMINGS, type Naming } from '../../worlds/cell-names.ts';
  import { preferences } from '../preferences.svelte.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import { optionVaries, uses } from '../../timeline/option-labels.ts';
  import OptionField from './OptionField.svelte';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
  const { lanes } = $derived(playback);
  let isApart = $state(false);

  /** Lanes share one control for an option, unless they were set apart by it. */
  function groupsFor(option: OptionName): Lane[][] {
    const users = lanes.filter((lane) => uses(lane, option));
    if (isApart || optionVaries(option, playback.authored.lanes) || optionVaries(option, lanes))
      return users.map((lane) => [lane]);
    return users.length > 0 ? [users] : [];
  }

  /** In pixels. The row of buttons above the options stays in sight. */
  const ROW_HEIGHT = 56;

  /** The options open at the foot of a menu that may scroll. */
  function reveal({ offsetParent: menu, offsetTop }: HTMLElement): void {
    menu?.scrollTo({ top: offsetTop - ROW_HEIGHT });
  }
</script>

<div role="group" aria-label={t('playerTools.options')} {@attach reveal}>
  {#if lanes.filter(({ solver }) => solver.options.length > 0).length > 1 && !playback.scenario.carving}
    <label class="wide">
      <input type="checkbox" bind:checked={isApart} />
      {t('playerOptions.separate')}
    </label>
  {/if}
  {#each OPTION_NAMES as option (option)}
    {const groups = $derived(groupsFor(option))}
    {#each { length: groups.length }, i}
      {const group = $derived(groups[i])}
      {const number = $derived(groups.length > 1 ? lanes.indexOf(group[0]) + 1 : undefined)}
      <OptionField {playback} {option} {group} {number} />
    {/each}
  {/each}
  {#if playback.board.point}
    <label class="field cell-names">
      <b>{t('playerOptions.cellNames')}</b>
      <select
        class="control"
        value={preferences.current.naming}
        onchange={(event) => preferences.change({ naming: event.currentTarget.value as Naming })}
      >
        {#each NAMINGS as naming (naming)}
          <option value={naming}>{t(`playerOptions.naming.${naming}`)}</option>
        {/each}
      </select>
    </label>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
    align-items: end;
    gap: 0.5em 0.7em;
  }
  .wide,
  .cell-names:lang(ru) {
    grid-column: 1 / -1;
  }
  /* Its text is larger there. */
  @media (pointer: coarse) {
    .cell-names {
      grid-column: 1 / -1;
    }
  }
</style>
