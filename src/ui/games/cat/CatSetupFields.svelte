<!-- The setup. Changing any of it begins a new game. -->
<script lang="ts">
  import { MAX_SEED } from '../../../core/random.ts';
  import { CAT_SIZES, mostBarriers, usualBarriers } from '../../../games/cat/rules.ts';
  import type { Notices } from '../../common/notices.svelte.ts';
  import NumberField from '../../common/NumberField.svelte';
  import type { CatSession } from './cat-session.svelte.ts';

  const { session, notices }: { session: CatSession; notices: Notices } = $props();
  const { size, barriers, seed } = $derived(session.game.setup);
</script>

<div class="row">
  <label class="field">
    Size
    <select
      class="control"
      autocomplete="off"
      value={size}
      onchange={({ currentTarget: { value } }) =>
        session.changeSettings({ size: +value, barriers: undefined })}
    >
      {#each CAT_SIZES as each (each)}<option value={each}>{each} × {each}</option>{/each}
    </select>
  </label>
  <label class="field">
    Barriers
    <select
      class="control"
      autocomplete="off"
      value={barriers ?? ''}
      onchange={({ currentTarget: { value } }) =>
        session.changeSettings({ barriers: value ? +value : undefined })}
    >
      <option value="">{usualBarriers(size).join(' to ')}</option>
      {#each { length: mostBarriers(size) + 1 }, count (count)}<option value={count}>
          {count}
        </option>{/each}
    </select>
  </label>
  <NumberField
    label="Seed"
    value={seed}
    min={0}
    max={MAX_SEED}
    {notices}
    onchange={(value) => session.setSeed(value)}
  />
</div>
