<script lang="ts">
  import { msg, t } from '../../locales/editor.ts';
  import { MAX_LANES } from '../../storage/scenario.ts';
  import { namesakeNote } from '../../solvers/conventions.ts';
  import { titleOf } from '../../solvers/config.ts';
  import { SOLVERS } from '../../solvers/find-solver.ts';
  import { describeNeed, unmetNeed } from '../../solvers/needs.ts';
  import type { Solver } from '../../solvers/solver.ts';
  import type { Notices } from '../common/notices.svelte.ts';
  import Checkbox from './Checkbox.svelte';
  import type { Playground } from './playground.svelte.ts';

  const { playground, notices }: { playground: Playground; notices: Notices } = $props();
  const { configs } = $derived(playground.playback.scenario);
  const running = $derived(configs.map((config) => config.solver));
  const { options } = $derived(configs[0]);

  function run(wanted: Solver[]): void {
    if (wanted.length === 0) notices.say(msg('solverPanel.none'));
    else if (wanted.length > MAX_LANES)
      notices.say(msg('solverPanel.tooMany', { most: MAX_LANES }));
    else playground.setSolvers(wanted);
  }

  const toggle = (solver: Solver, isOn: boolean): void =>
    run(isOn ? [...running, solver] : running.filter((each) => each !== solver));

  const hasRepeat = $derived(new Set(running).size < running.length);
</script>

<fieldset>
  <legend>{t('solverPanel.title')}</legend>
  <div>
    {#each SOLVERS as solver (solver.id)}
      {const need = $derived(unmetNeed(solver.needs, playground.board))}
      {const note = $derived(
        need ? describeNeed(need) : namesakeNote(solver.id, options.convention),
      )}
      <Checkbox
        label={t(titleOf({ solver, options }))}
        title={note && t(note)}
        disabled={need !== undefined}
        checked={running.includes(solver)}
        onchange={(isOn) => toggle(solver, isOn)}
      />
    {/each}
  </div>
  <Checkbox
    label={t('solverPanel.twice')}
    title={t('solverPanel.twiceTip')}
    checked={hasRepeat}
    onchange={(isOn) => run(isOn ? [...running, running.at(-1)!] : [...new Set(running)])}
  />
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: auto auto;
    column-gap: 0.6em;
  }
</style>
