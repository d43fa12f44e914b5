<!-- A row for each visit so far: the node taken, and the frontier after it. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import { numeral } from '../../core/words.ts';
  import { asCsv, asMarkdown } from '../../storage/table.ts';
  import { download } from '../common/download.ts';
  import { nameIn } from '../preferences.svelte.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import { firstRow, traceHeadings, traceRow } from '../../timeline/trace-table.ts';
  import type { Playback } from './playback.svelte.ts';

  /** A seek through a long run replaces every row, so fewer are kept on the page. */
  const LONG_RUN = 1000;
  const MOST_NAMES_SHOWN = 12;
  /** A long run's rows keep to about a line, so that several are in sight. */
  const NAMES_IN_LONG_RUN = { plain: 4, keyed: 2 };
  const MOST_COPIED = 2000;
  const FORMATS = [
    ['Markdown', 'md', asMarkdown],
    ['CSV', 'csv', asCsv],
  ] as const;

  const { playback, lane, step }: { playback: Playback; lane: Lane; step: number } = $props();
  const name = (node: Node): string => nameIn(lane, node);
  const headings = $derived(traceHeadings(lane));
  const last = $derived(lane.visitsBy(step));
  const range = (from: number, to: number): number[] =>
    Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const isLong = $derived(lane.visitCount > LONG_RUN);
  const namesShown = $derived(
    isLong ? NAMES_IN_LONG_RUN[lane.run.heap ? 'keyed' : 'plain'] : MOST_NAMES_SHOWN,
  );
  const shown = $derived(range(Math.max(firstRow(lane), last - (isLong ? 12 : 300)), last));
  const size = $state({ width: 0, height: 0 });
  let news = $derived(step >= 0 ? '' : ' ');

  function keepLastInSight(scroller: HTMLElement): void {
    void [step, size.width, size.height];
    scroller.scrollTop = scroller.scrollHeight;
  }

  async function copy([, extension, write]: (typeof FORMATS)[number]): Promise<void> {
    const visits = range(firstRow(lane), Math.min(last, MOST_COPIED));
    const text = write([
      headings,
      ...visits.map((n) => traceRow(lane, n, step, name, MOST_COPIED)),
    ]);
    const extent = `to step ${numeral(Math.min(last, MOST_COPIED))}`;
    try {
      await navigator.clipboard.writeText(text);
      news = `Copied ${extent}.`;
    } catch {
      download(`trace.${extension}`, text);
      news = `Saved ${extent}.`;
    }
  }
</script>

<div class="trace">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="rows"
    role="group"
    aria-label="{lane.title} trace"
    tabindex="0"
    bind:clientWidth={size.width}
    bind:clientHeight={size.height}
    {@attach keepLastInSight}
  >
    <table>
      <thead>
        <tr>
          {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each shown as visit (visit)}
          {const upTo = $derived(visit === last || lane.depthFirst ? step : Infinity)}
          <!-- The slider offers the same jump to the keyboard. -->
          <tr
            class={{ live: visit === last }}
            onclick={() => playback.jumpTo({ beat: visit, offset: 0 })}
          >
            {#each traceRow(lane, visit, upTo, name, namesShown) as cell, i (i)}<td>
                {cell}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="copying">
    <span aria-live="polite">{news}</span>
    {#each FORMATS as format (format)}
      <button type="button" class="quiet" onclick={() => copy(format)}>Copy as {format[0]}</button>
    {/each}
  </div>
</div>

<style>
  .trace {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    height: var(--panel-height, 13em);
  }
  .rows {
    border-radius: 0.4em;
    background: var(--wash);
    overflow: auto;
    scrollbar-width: thin;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    line-height: 1.25;
  }
  th,
  td {
    padding: 0.12em 0.45em;
    text-align: left;
    vertical-align: top;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--wash);
    box-shadow: 0 1px var(--line-strong);
    white-space: nowrap;
  }
  th:last-child {
    width: 100%;
    white-space: normal;
  }
  tbody tr {
    cursor: pointer;
  }
  .live {
    background: var(--current-wash);
    box-shadow: inset 0.25em 0 var(--current);
    font-weight: 700;
  }
  .copying {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  span {
    flex: 1;
    font-size: 0.85em;
    white-space: nowrap;
    overflow: hidden;
  }
  button {
    min-height: 24px;
  }
</style>
