<!-- Chooses which of a program's searches is shown, and which of our solvers is beside it. -->
<script lang="ts">
  import { t } from '../../locales/program-player.ts';
  import { findSolver } from '../../solvers/find-solver.ts';
  import { comparableSolvers } from '../../timeline/programs/comparable-solvers.ts';
  import { searchLabels } from '../../timeline/programs/reading-text.ts';
  import Button from '../common/Button.svelte';
  import InMenu from '../player/InMenu.svelte';
  import type { ProgramSession } from './program-session.svelte.ts';

  const { session }: { session: ProgramSession } = $props();
  const { recognition, hints, traced, compared, setup } = $derived(session);
  const searches = $derived(searchLabels(recognition));
  const solvers = $derived(traced.search ? comparableSolvers(traced.search) : []);
</script>

<InMenu place="first">
  {#if solvers.length > 0}
    <Button
      label={t('programPlayer.compare')}
      title={t('programPlayer.compareHint')}
      aria-pressed={compared !== undefined}
      onclick={() => session.toggleComparison()}
    />
  {/if}
</InMenu>
<InMenu place="section">
  {#if compared && solvers.length > 1}
    <label class="field">
      <b>{t('programPlayer.solver')}</b>
      <select
        class="control"
        value={compared.id}
        onchange={({ currentTarget }) => session.compareWith(findSolver(currentTarget.value))}
      >
        {#each solvers as { id, title } (id)}<option value={id}>{t(title)}</option>{/each}
      </select>
    </label>
  {/if}
  {#if searches.length > 1}
    <label class="field">
      <b>{t('programReading.search')}</b>
      <select
        class="control"
        value={hints.search ?? setup.hints?.search ?? 0}
        onchange={({ currentTarget }) =>
          session.changeHints({ search: Number(currentTarget.value) })}
      >
        {#each searches as label, i (i)}<option value={i}>{t(label)}</option>{/each}
      </select>
    </label>
  {/if}
</InMenu>
