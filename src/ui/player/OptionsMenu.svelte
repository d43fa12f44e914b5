<script lang="ts">
  import type { OptionName } from '../../solvers/options.ts';
  import type { Naming } from '../../worlds/cell-names.ts';
  import { hasCells } from '../../worlds/world.ts';
  import { preferences } from '../preferences.svelte.ts';
  import { worded } from '../timeline/labels.ts';
  import type { Lane } from '../timeline/lane.ts';
  import { optionVaries, SHOWN_OPTIONS, uses } from '../timeline/rules.ts';
  import OptionField from './OptionField.svelte';
  import type { Playback } from './playback.svelte.ts';

  const NAMING_LABELS: Record<Naming, string> = {
    spreadsheet: 'Letter and number, as in C4',
    'row-column-0': '(row, column) from 0',
    'row-column-1': '(row, column) from 1',
    'x-y-0': '(x, y) from 0',
    'x-y-1': '(x, y) from 1',
  };

  const { playback }: { playback: Playback } = $props();
  const { lanes } = $derived(playback);
  let isOpen = $state(false);
  let isApart = $state(false);
  let menu: HTMLElement;
  let button: HTMLElement;

  /** Lanes share one control for an option, unless they were set apart by it. */
  function groupsFor(option: OptionName): Lane[][] {
    const users = lanes.filter((lane) => uses(lane, option));
    if (isApart || optionVaries(option, playback.authored.lanes) || optionVaries(option, lanes))
      return users.map((lane) => [lane]);
    return users.length > 0 ? [users] : [];
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (!isOpen || event.key !== 'Escape') return;
    event.stopPropagation();
    isOpen = false;
    button.focus();
  }

  function closeIfOutside(event: Event): void {
    if (isOpen && !menu.contains(event.target as Element)) isOpen = false;
  }
</script>

<svelte:document onpointerdown={closeIfOutside} onfocusin={closeIfOutside} />

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class="menu" bind:this={menu} onkeydown={closeOnEscape}>
  <button
    type="button"
    class="control"
    bind:this={button}
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    Options
  </button>
  {#if isOpen}
    <div
      class="panel"
      tabindex="-1"
      {@attach (panel) => panel.scrollIntoView({ block: 'nearest' })}
    >
      {#if lanes.length > 1 && !playback.scenario.carving}
        <label class="wide">
          <input type="checkbox" bind:checked={isApart} /> Set each board apart
        </label>
      {/if}
      {#each SHOWN_OPTIONS as option (option)}
        {const groups = $derived(groupsFor(option))}
        {#each groups as group, i (i)}
          {const suffix = $derived(
            groups.length > 1 ? `, board ${lanes.indexOf(group[0]) + 1}` : '',
          )}
          <OptionField {playback} {option} {group} {suffix} />
        {/each}
      {/each}
      {#if hasCells(playback.board)}
        <label class="field">
          <b>Cell names</b>
          <select
            class="control"
            value={preferences.current.naming}
            onchange={(event) =>
              preferences.change({ naming: event.currentTarget.value as Naming })}
          >
            {#each Object.entries(NAMING_LABELS) as [naming, label] (naming)}<option value={naming}>
                {label}
              </option>{/each}
          </select>
        </label>
      {/if}
      <p class="wide">
        <kbd>Left</kbd> and <kbd>Right</kbd>, or a clicker, step. <kbd>Home</kbd> and <kbd>End</kbd>
        jump.
        <kbd>Space</kbd> plays. {worded('Choose a cell to jump to its visit.', playback.board)}
      </p>
    </div>
  {/if}
</div>

<style>
  .panel {
    position: absolute;
    inset: var(--panel-inset, auto 0 calc(100% + 0.4em) auto);
    z-index: 3;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
    gap: 0.5em 0.7em;
    width: min(29em, 100cqw - 1.5em);
    max-height: min(31em, 78dvh);
    overflow-y: auto;
    padding: 0.9em;
    border: 1px solid var(--line-strong);
    border-radius: 0.8em;
    outline: none;
    background: var(--card);
    box-shadow: 0 0.4em 1.5em #0003;
  }
  .wide {
    grid-column: 1 / -1;
  }
  select {
    padding-inline: 0.4em 0;
    font-weight: 400;
  }
  p {
    margin: 0;
    color: var(--muted);
    font-size: 0.9em;
  }
  kbd {
    font: inherit;
    font-weight: 700;
  }
</style>
