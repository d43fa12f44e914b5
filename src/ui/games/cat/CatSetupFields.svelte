<!-- The setup. Changing any of it begins a new game. -->
<script lang="ts">
  import { MAX_SEED } from '../../../core/random.ts';
  import { CAT_SIZES, mostBarriers, usualBarriers } from '../../../games/cat/rules.ts';
  import { t } from '../../../locales/games.ts';
  import NumberField from '../../common/NumberField.svelte';
  import type { CatSession } from './cat-session.svelte.ts';

  const { session }: { session: CatSession } = $props();
  const { size, barriers, seed } = $derived(session.game.setup);
  const [fewest, most] = $derived(usualBarriers(size));
</script>

<div class="row">
  <label class="field">
    {t('game.size')}
    <select
      class="control"
      autocomplete="off"
      value={size}
      onchange={({ currentTarget: { value } }) =>
        session.changeSettings({ size: +value, barriers: undefined })}
    >
      {#each CAT_SIZES as size (size)}<option value={size}>
          {t('game.squareSize', { size })}
        </option>{/each}
    </select>
  </label>
  <label class="field">
    {t('catGame.barriers')}
    <select
      class="control"
      autocomplete="off"
      value={barriers ?? ''}
      onchange={({ currentTarget: { value } }) =>
        session.changeSettings({ barriers: value ? +value : undefined })}
    >
      <option value="">{t('catGame.barrierRange', { fewest, most })}</option>
      {#each { length: mostBarriers(size) + 1 }, count (count)}<option value={count}>
          {count}
        </option>{/each}
    </select>
  </label>
  <NumberField
    label={t('catGame.seed')}
    value={seed}
    min={0}
    max={MAX_SEED}
    notices={session.notices}
    onchange={(value) => session.setSeed(value)}
  />
</div>
