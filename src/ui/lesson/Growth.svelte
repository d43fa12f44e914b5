<!-- BFS beside A* on a generated map, and a chart whose sizes choose that map. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { town } from '../../carvers/town.ts';
  import { t } from '../../locales/lesson.ts';
  import { END, type Scenario } from '../../storage/scenario.ts';
  import { astar } from '../../solvers/astar.definition.ts';
  import { bfs } from '../../solvers/bfs.definition.ts';
  import { resolveOptions } from '../../solvers/options.ts';
  import { RunSet } from '../../timeline/run-set.ts';
  import Button from '../common/Button.svelte';
  import { Playback } from '../player/playback.svelte.ts';
  import PlayerRoot from '../player/PlayerRoot.svelte';
  import { recordAhead } from '../player/runs.svelte.ts';
  import type { Charted } from './growth.ts';
  import GrowthChart from './GrowthChart.svelte';
  import { Hydration } from './hydration.svelte.ts';
  import Prerendered from './Prerendered.svelte';

  const { rows }: { rows: readonly Charted[] } = $props();

  const configs = [bfs.solver, astar.solver].map((solver) => ({
    solver,
    options: resolveOptions({}),
  }));
  const scenarioOf = ({ side, seed }: Charted): Scenario => ({
    board: town(side, seed),
    configs,
  });

  let chosen = $state.raw(untrack(() => rows[0]));
  const runSet = $derived(new RunSet(scenarioOf(rows[0])));
  const hydration = new Hydration({ prepare: (ondone) => recordAhead(runSet, ondone) });
  const playback = $derived(untrack(open));

  function open(): Playback {
    const opened = new Playback(runSet.scenario, 'cell', undefined, runSet);
    opened.jumpTo(END);
    return opened;
  }

  function choose(row: Charted): void {
    chosen = row;
    playback.load(scenarioOf(row), END);
  }
</script>

<Prerendered {hydration}>
  <div class="sizes row wraps not-printed" role="group" aria-label={t('growth.sizes')}>
    {#each rows as row (row.side)}
      <Button
        label={t('growth.size', { side: row.side })}
        aria-pressed={row.side === chosen.side}
        onclick={() => choose(row)}
      />
    {/each}
  </div>
  <PlayerRoot {playback} title={t('growth.playerTitle')} predicts={false} />
  <GrowthChart {rows} {chosen} />
</Prerendered>

<style>
  .sizes {
    gap: 0.35em;
    margin-bottom: 0.6em;
    font-size: 1rem;
  }
</style>
