<!-- The closing table of a comparison. It holds its place from the start, so nothing moves when it shows. -->
<script lang="ts">
  import { textOf } from '../../locales/format.ts';
  import { t } from '../../locales/player.ts';
  import { shortLabel } from '../../timeline/labels.ts';
  import { resultsOf } from '../../timeline/results.ts';
  import { nameIn } from '../preferences.svelte.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
  const lanes = $derived(playback.lanes);
  const columns = $derived(resultsOf(lanes));
</script>

<table aria-label={t('player.results')} class={['results', { shown: playback.atEnd }]}>
  <thead>
    <tr>
      <td></td>
      {#each columns as { heading, isList }, i (i)}<th scope="col" class={{ list: isList }}>
          {t(heading)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each lanes.map((lane) => shortLabel(lane, lanes)) as label, i (i)}
      <tr>
        <th scope="row">{t(label)}</th>
        {#each columns as { values, isList }, column (column)}<td class={{ list: isList }}>
            {textOf(values[i], (node) => nameIn(lanes[i], node))}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    border-radius: 0.6em;
    background: var(--current-wash);
    font-variant-numeric: tabular-nums;
    font-size: 0.95em;
    font-weight: 700;
    line-height: 1.2;
    visibility: hidden;
  }
  .shown {
    visibility: visible;
  }
  th,
  td {
    padding: 0 min(0.6em, 1.2cqw);
    text-align: right;
  }
  thead th {
    padding-top: 0.3em;
    font-size: 0.85em;
    font-weight: 400;
  }
  .list,
  tbody th {
    text-align: left;
  }
  tbody tr:last-child > * {
    padding-bottom: 0.2em;
  }
</style>
