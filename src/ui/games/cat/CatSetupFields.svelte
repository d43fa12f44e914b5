<!-- The setup. Changing any of it begins a new game. -->
<script lang="ts">
  import { MAX_SEED } from '../../../core/random.ts';
  import { CAT_SIZES, mostBarriers, usualBarriers } from '../../../games/cat/rules.ts';
  import { t } from '../../../locales/games.ts';
  import NumberField from '../../common/NumberField.svelte';
  import SelectField from '../../common/SelectField.svelte';
  import type { CatSession } from './cat-session.svelte.ts';

  const { session }: { session: CatSession } = $props();
  const { size, barriers, seed } = $derived(session.game.setup);
  const [fewest, most] = $derived(usualBarriers(size));
</script>

<div class="row">
  <SelectField
    label={t('game.size')}
    choices={CAT_SIZES}
    nameOf={(size) => t('game.squareSize', { size })}
    value={size}
    onchange={({ currentTarget: { value } }) =>
      session.changeSettings({ size: +value, barriers: undefined })}
  />
  <SelectField
    label={t('catGame.barriers')}
    choices={['', ...Array(mostBarriers(size) + 1).keys()]}
    nameOf={(count) => String(count) || t('catGame.barrierRange', { fewest, most })}
    value={barriers ?? ''}
    onchange={({ currentTarget: { value } }) =>
      session.changeSettings({ barriers: value ? +value : undefined })}
  />
  <NumberField
    label={t('catGame.seed')}
    value={seed}
    min={0}
    max={MAX_SEED}
    notices={session.notices}
    onchange={(value) => session.setSeed(value)}
  />
</div>
