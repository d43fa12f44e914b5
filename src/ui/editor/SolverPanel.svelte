<script lang="ts">
  import { MAX_LANES } from '../../storage/scenario.ts';
  import { namesakeNote } from '../../solvers/conventions.ts';
  import { titleOf } from '../../solvers/config.ts';
  import { SOLVERS } from '../../solvers/find-solver.ts';
  import { unmetNeed, type Solver } from '../../solvers/solver.ts';
  import type { Notices } from '../common/notices.svelte.ts';
  import type { Workbench } from './workbench.svelte.ts';

  const { bench, notices }: { bench: Workbench; notices: Notices } = $props();
  const { configs } = $derived(bench.playback.scenario);
  const running = $derived(configs.map((config) => config.solver));
  const { options } = $derived(configs[0]);

  function run(wanted: Solver[]): void {
    if (wanted.length === 0) notices.say('Tick another solver first, since one must be running.');
    else if (wanted.length > MAX_LANES)
      notices.say(`A player compares at most ${MAX_LANES} solvers. Untick one first.`);
    else bench.setSolvers(wanted);
  }

  function toggle(solver: Solver, box: HTMLInputElement): void {
    run(box.checked ? [...running, solver] : running.filter((each) => each !== solver));
    box.checked = running.includes(solver);
  }

  const hasTwins = $derived(new Set(running).size < running.length);
</script>

<fieldset>
  <legend>Solvers</legend>
  <div>
    {#each SOLVERS as solver (solver.id)}
      {const need = $derived(unmetNeed(solver, bench.board))}
      <label
        class={['tick', { unsuited: need }]}
        title={need ? `It needs ${need}.` : namesakeNote(solver.id, options.convention)}
      >
        <input
          type="checkbox"
          autocomplete="off"
          disabled={need !== undefined}
          checked={running.includes(solver)}
          onchange={(event) => toggle(solver, event.currentTarget)}
        />{titleOf({ solver, options })}
      </label>
    {/each}
  </div>
  <label class="tick" title="Then give each board its own options, under Options">
    <input
      type="checkbox"
      autocomplete="off"
      checked={hasTwins}
      onchange={({ currentTarget: box }) => {
        run(box.checked ? [...running, running.at(-1)!] : [...new Set(running)]);
        box.checked = hasTwins;
      }}
    />Run one twice, to compare options
  </label>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: auto auto;
    column-gap: 0.6em;
  }
  .unsuited {
    color: var(--muted);
  }
</style>
