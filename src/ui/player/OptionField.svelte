<!-- One option's control, for the lanes that share it. -->
<script lang="ts">
  import { t } from '../../locales/player.ts';
  import { MAX_WEIGHT, parseOptions, type OptionName } from '../../solvers/options.ts';
  import { typedValue } from '../common/typed-value.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import {
    choicesFor,
    optionLabel,
    SET_BY_COURSES,
    valueInForce,
    valueLabel,
  } from '../../timeline/option-labels.ts';
  import type { Playback } from './playback.svelte.ts';

  interface Props {
    playback: Playback;
    option: OptionName;
    group: readonly Lane[];
    /** Which board it is for, where the lanes have a control each. */
    number: number | undefined;
  }
  const { playback, option, group, number }: Props = $props();
  const value = $derived(valueInForce(group[0], option));
  const label = $derived(optionLabel(option));
  const inWords = (choice: string): string => t(valueLabel(option, choice, playback.board));
  const choices = $derived(choicesFor(option, group));

  let input: HTMLInputElement | undefined = $state();
  let isRefused = $state(false);

  function change(text: string): void {
    const chosen = parseOptions({ [option]: text });
    const changed = option === 'convention' ? [option, ...SET_BY_COURSES] : [option];
    playback.setOptions(group, Object.fromEntries(changed.map((name) => [name, chosen[name]])));
  }

  const typedWeight = typedValue({
    current: () => value,
    accept(text) {
      isRefused = !input!.validity.valid;
      if (!isRefused) change(Number(text).toFixed(6));
      return !isRefused;
    },
  });
</script>

<label class="field">
  <b>{number ? t('playerOptions.forBoard', { option: label, number }) : t(label)}</b>
  {#if option === 'weight'}
    <input
      class="control"
      type="number"
      required
      min="0"
      max={MAX_WEIGHT}
      step="any"
      {value}
      bind:this={input}
      {@attach typedWeight}
    />
    {#if isRefused}<small role="alert">
        {t('playerOptions.badWeight', { most: MAX_WEIGHT })}
      </small>{/if}
  {:else if choices.length === 0}
    <span>{inWords(value)}</span>
  {:else}
    <select class="control" {value} onchange={({ currentTarget }) => change(currentTarget.value)}>
      {#each choices as choice (choice)}
        <option value={choice}>{inWords(choice)}</option>
      {/each}
    </select>
  {/if}
</label>
