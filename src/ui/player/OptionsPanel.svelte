<script lang="ts">
  import type { OptionName } from '../../solvers/options.ts';
  import type { Naming } from '../../worlds/cell-names.ts';
  import { hasCells } from '../../worlds/world.ts';
  import { preferences } from '../preferences.svelte.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import { optionVaries, OPTION_NAMES, uses } from '../../timeline/option-labels.ts';
  import OptionField from './OptionField.svelte';
  import type { Playback } from './playback.svelte.ts';

  const NAMING_LABELS: Record<Naming, string> = {
    spreadsheet: 'Letter and number, as in C4',
    'row-column-0': '(row, column) from 0',
    'row-column-1': '(row, column) from 1',
    'x-y-0': '(x, y) from 0',
    'x-y-1': '(x, y) from 1',
  };

  const {
    playback,
    onopen,
  }: { playback: Playback; onopen: (dialog: 'worksheets' | 'keys') => void } = $props();
  const { lanes } = $derived(playback);
  let isApart = $state(false);

  /** Lanes share one control for an option, unless they were set apart by it. */
  function groupsFor(option: OptionName): Lane[][] {
    const users = lanes.filter((lane) => uses(lane, option));
    if (isApart || optionVaries(option, playback.authored.lanes) || optionVaries(option, lanes))
      return users.map((lane) => [lane]);
    return users.length > 0 ? [users] : [];
  }
</script>

{#if lanes.length > 1 && !playback.scenario.carving}
  <label class="wide">
    <input type="checkbox" bind:checked={isApart} /> Separate options for each solver
  </label>
{/if}
{#each OPTION_NAMES as option (option)}
  {const groups = $derived(groupsFor(option))}
  {#each { length: groups.length }, i}
    {const group = $derived(groups[i])}
    {const suffix = $derived(groups.length > 1 ? `, board ${lanes.indexOf(group[0]) + 1}` : '')}
    <OptionField {playback} {option} {group} {suffix} />
  {/each}
{/each}
{#if hasCells(playback.board)}
  <label class="field">
    <b>Cell names</b>
    <select
      class="control"
      value={preferences.current.naming}
      onchange={(event) => preferences.change({ naming: event.currentTarget.value as Naming })}
    >
      {#each Object.entries(NAMING_LABELS) as [naming, label] (naming)}<option value={naming}>
          {label}
        </option>{/each}
    </select>
  </label>
{/if}
<div class="wide row">
  {#if !playback.scenario.carving && !playback.quiz && !playback.hasOwn}<button
      type="button"
      class="control"
      onclick={() => onopen('worksheets')}
    >
      Worksheet
    </button>{/if}
  <button type="button" class="control" onclick={() => onopen('keys')}>Keys</button>
</div>

<style>
  .wide {
    grid-column: 1 / -1;
  }
  select {
    padding-inline: 0.4em 0;
    font-weight: 400;
  }
</style>
