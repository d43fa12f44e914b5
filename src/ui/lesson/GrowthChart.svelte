<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { msg, t } from '../../locales/lesson.ts';
  import type { Measured } from './growth.ts';

  const LINES = ['growth.bfs', 'growth.astar'] as const;
  const FLOOR = 240;

  const { rows, chosen }: { rows: readonly Measured[]; chosen: Measured } = $props();

  const last = $derived(rows.at(-1)!);
  const x = $derived(scaleLinear([0, last.side], [8, 372]));
  const y = $derived(
    scaleLinear([0, Math.max(...rows.flatMap(({ visits }) => visits))], [FLOOR, 24]),
  );
  const description = $derived(
    rows.map(({ side, visits: [bfs, astar] }) => msg('growth.row', { side, bfs, astar })),
  );
</script>

<figure>
  <figcaption>{t('growth.caption')}</figcaption>
  <svg viewBox="0 0 420 284" role="img" aria-label={t(description)}>
    <path class="chosen" d="M{x(chosen.side)} 0V{FLOOR}" />
    <path d="M8 0V{FLOOR}H410" />
    {#each LINES as name, i (name)}
      <g class={i ? 'informed' : 'blind'}>
        <polyline points={rows.map(({ side, visits }) => `${x(side)},${y(visits[i])}`).join(' ')} />
        <text x={x(last.side) + 26} y={y(last.visits[i]) + 5} font-weight="700">{t(name)}</text>
        {#each rows as { side, visits } (side)}
          <circle cx={x(side)} cy={y(visits[i])} r="4" />
          <!-- Where the lines run close, A*'s figure goes under the axis. -->
          <text x={x(side) - (i ? 0 : 25)} y={i ? FLOOR + 16 : y(visits[i]) - 9}>
            {t('growth.visits', { count: visits[i] })}
          </text>
        {/each}
      </g>
    {/each}
    <text class="informed" x="20" y={FLOOR + 16} font-weight="700">{t('growth.astarVisits')}</text>
    {#each rows as { side } (side)}<text x={x(side)} y={FLOOR + 38} class="side">
        {t('growth.side', { side })}
      </text>{/each}
  </svg>
</figure>

<style>
  figure {
    max-width: 34rem;
    margin: 1.2rem 0.4rem 0;
    break-inside: avoid;
  }
  figcaption {
    margin-bottom: 0.4em;
    font-size: 1rem;
    font-weight: 700;
  }
  path,
  polyline {
    fill: none;
    stroke: var(--muted);
  }
  polyline {
    stroke: currentColor;
    stroke-width: 2.5;
  }
  circle,
  text {
    fill: currentColor;
    font-size: 14px;
    text-anchor: middle;
  }
  .informed {
    color: var(--trail);
    stroke-dasharray: 6 4;
  }
  .side {
    color: var(--muted);
  }
  .chosen {
    stroke: var(--wash);
    stroke-width: 64;
  }
</style>
