<!-- One option's control, for the lanes that share it. -->
<script lang="ts">
  import { MAX_WEIGHT, parseOptions, type OptionName } from '../../solvers/options.ts';
  import type { Lane } from '../timeline/lane.ts';
  import { choicesFor, inWords, valueInForce, WORDINGS } from '../timeline/rules.ts';
  import { setOptions } from './loading.ts';
  import type { Playback } from './playback.svelte.ts';

  interface Props {
    playback: Playback;
    option: OptionName;
    group: readonly Lane[];
    suffix: string;
  }
  const { playback, option, group, suffix }: Props = $props();
  const value = $derived(valueInForce(group[0], option));
  const choices = $derived(choicesFor(option, group));

  function change({
    currentTarget: field,
  }: {
    currentTarget: HTMLInputElement | HTMLSelectElement;
  }): void {
    if (!field.reportValidity()) return;
    const chosen = parseOptions({
      [option]: field instanceof HTMLInputElement ? field.valueAsNumber.toFixed(6) : field.value,
    });
    const { convention, order, mark, goalTest, ties, countGoal } = chosen;
    // A course sets all of these, whatever they had been changed to.
    const course = { convention, order, mark, goalTest, ties, countGoal };
    setOptions(playback, group, option === 'convention' ? course : { [option]: chosen[option] });
  }
</script>

<label class="field">
  <b>{WORDINGS[option].label}{suffix}</b>
  {#if option === 'weight'}
    <input
      class="control"
      type="number"
      required
      min="0"
      max={MAX_WEIGHT}
      step="any"
      {value}
      onchange={change}
    />
  {:else if choices.length === 0}
    <span>{inWords(option, value)}</span>
  {:else}
    <select class="control" {value} onchange={change}>
      {#each choices as choice (choice)}
        <option value={choice}>{inWords(option, choice)}</option>
      {/each}
    </select>
  {/if}
</label>

<style>
  select {
    padding-inline: 0.4em 0;
    font-weight: 400;
  }
</style>
