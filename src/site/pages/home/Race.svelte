<!-- BFS against DFS on a small maze. Until it moves, it shows how the race ends. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../locales/home.ts';
  import { bfs } from '../../../solvers/bfs.definition.ts';
  import { dfs } from '../../../solvers/dfs.definition.ts';
  import { resolveOptions } from '../../../solvers/options.ts';
  import { RunSet } from '../../../timeline/run-set.ts';
  import { drawSmallMaze } from '../../../timeline/scene/maze/drawing.ts';
  import SceneView from '../../../ui/boards/SceneView.svelte';
  import Icon from '../../../ui/common/Icon.svelte';
  import { watchVisibility } from '../../../ui/common/watch-visibility.ts';
  import { readStoredMaze } from '../../../worlds/maze/read-maze.ts';

  const MAZE = [
    '...#.....',
    '.#.#.###.',
    '.#...#...',
    '.###.#.##',
    'S....#..G',
    '.#.#.##.#',
    '.#......#',
  ].join('\n');
  const MILLISECONDS = { beat: 400, firstRest: 1500, rest: 5000 };
  const TITLES = ['race.bfs', 'race.dfs'] as const;

  const configs = [bfs, dfs].map(({ solver }) => ({ solver, options: resolveOptions({}) }));
  const board = readStoredMaze(MAZE);
  const lanes = new RunSet({ board, configs }).lanes();
  const lastBeat = Math.max(...lanes.map((lane) => lane.lastBeat));

  let width = $state(240);
  const drawing = $derived({ cellSize: width / board.width, hidesLabels: true });
  let beat = $state(lastBeat);
  let [isLive, isPlaying, isOnScreen] = $state([false, false, false]);
  let visibilityState: Document['visibilityState'] | undefined = $state();
  let rest = MILLISECONDS.firstRest;
  onMount(() => {
    isLive = true;
    isPlaying = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  });

  $effect(() => {
    if (!isPlaying || !isOnScreen || visibilityState === 'hidden') return;
    const timer = setTimeout(advance, beat === lastBeat ? rest : MILLISECONDS.beat);
    return () => clearTimeout(timer);
  });

  function advance(): void {
    beat = (beat + 1) % (lastBeat + 1);
    rest = MILLISECONDS.rest;
  }

  function onclick(): void {
    isPlaying = !isPlaying;
    if (isPlaying) advance();
  }
</script>

<svelte:document bind:visibilityState />

<figure
  class="boxed"
  {@attach (figure) => watchVisibility(figure, '0px', (is) => (isOnScreen = is))}
>
  {#each TITLES as title, i (title)}
    {const lane = $derived(lanes[i])}
    <div class="lane" bind:clientWidth={width}>
      <b>{t(title)}</b>
      <SceneView scene={drawSmallMaze(lane, lane.stepShownFor(beat), drawing)} overflow="visible" />
      <span class={{ muted: !lane.endsBy(beat) }}>
        {lane.endsBy(beat) ? t('race.found', { moves: lane.outcome.moves }) : t('race.searching')}
      </span>
    </div>
  {/each}
  <figcaption class="muted">
    {t('race.label')}
    <button
      type="button"
      class="control icon not-printed"
      aria-label={t(isPlaying ? 'race.pause' : 'race.play')}
      style:visibility={isLive ? undefined : 'hidden'}
      {onclick}
    >
      <Icon name={isPlaying ? 'pause' : 'play'} />
    </button>
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.45em 1.1em;
    margin: 0;
    padding: 0.8em 1em;
    font-size: clamp(0.8rem, 0.55rem + 1vw, 1.1rem);
    line-height: 1.25;
  }
  .lane {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: inherit;
  }
  .lane > :global(svg) {
    width: 100%;
    background: var(--floor);
    box-shadow: 0 0 0 2px var(--wall-edge);
  }
  figcaption {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
  }
  button.control {
    flex: none;
    font-size: 0.85rem;
  }
</style>
