<!-- The source, with the line that has just run lit. A block of lines is drawn once it is first in sight. -->
<script lang="ts">
  import { t } from '../../locales/program-player.ts';
  import { calleeAt } from '../../timeline/programs/program-state.ts';
  import { watchVisibility } from '../common/watch-visibility.ts';
  import { LINES_IN_BLOCK, type HighlightedSource, type Token } from './highlighted-source.ts';
  import type { ProgramSession } from './program-session.svelte.ts';
  import { tabStopIfScrolls } from './tab-stop.ts';

  /** In pixels: how much is kept in sight on either side of the lit line. */
  const CONTEXT = 20;

  const { session, highlighted }: { session: ProgramSession; highlighted: HighlightedSource } =
    $props();
  const { moment, traced } = $derived(session);
  const { execution, hasFailed } = $derived(traced);
  const { lineCount } = $derived(highlighted);

  const inRange = (line: number | undefined): number | undefined =>
    line && Math.min(line, lineCount);
  const failing = $derived(hasFailed ? inRange(execution.ending.line) : undefined);
  const lit = $derived.by(() => {
    if (moment.isEnd && !hasFailed) return undefined;
    return (moment.isEnd && failing) || inRange(moment.line?.line);
  });
  const status = $derived.by(() => {
    if (moment.isEnd && !hasFailed) return 'finished';
    if (!lit) return 'notRun';
    if (moment.isEnd) return 'failed';
    return moment.isPartial || calleeAt(execution, moment) ? 'running' : 'ran';
  });

  const seen = $state([true]);
  const litBlock = $derived(lit ? Math.floor((lit - 1) / LINES_IN_BLOCK) : undefined);
  const indentOf = ([first]: Token[]): number => (first?.kind === 'indent' ? first.text.length : 0);

  /** `scrollIntoView` would move the page too. */
  function keepInSight(line: HTMLElement): () => void {
    const scroller = line.closest('.lines')!;
    const observer = new ResizeObserver(() => {
      const above = line.offsetTop - scroller.scrollTop;
      const spare = Math.max(0, scroller.clientHeight - line.offsetHeight);
      const margin = Math.min(spare / 4, CONTEXT);
      if (above < margin || above > spare - margin) scroller.scrollTop = line.offsetTop - spare / 2;
    });
    observer.observe(scroller);
    return () => observer.disconnect();
  }
</script>

<div class="panel">
  <p class="muted">{t('programSource.status', { status, line: lit })}</p>
  <div
    class="lines"
    role="group"
    aria-label={t('programSource.title')}
    {@attach tabStopIfScrolls}
    style:--digits={String(lineCount).length}
  >
    {#each { length: Math.ceil(lineCount / LINES_IN_BLOCK) }, block}
      {const first = block * LINES_IN_BLOCK + 1}
      <div
        translate="no"
        style:min-height="{Math.min(LINES_IN_BLOCK, lineCount + 1 - first) * 1.4}em"
        {@attach (box) => watchVisibility(box, '0px', (is) => (seen[block] ||= is))}
      >
        {#if seen[block] || block === litBlock}
          {#each highlighted.block(block) as tokens, i (i)}
            {const number = first + i}
            <div
              class={['line', { failing: number === failing }]}
              data-line={number}
              style:--indent={indentOf(tokens)}
              aria-current={number === lit ? 'step' : undefined}
              {@attach number === lit && keepInSight}
            >
              {#each tokens as { text, kind }, j (j)}
                {#if kind}<span class={kind}>{text}</span>{:else}{text}{/if}
              {/each}
            </div>
          {/each}
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .panel {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--source-height);
    container-type: size;
  }
  p {
    margin: 0;
    font-size: 0.85em;
  }
  .lines {
    --indent-width: 1ch;
    --gutter: calc((var(--digits) + 1.5) * 1ch);
    position: relative;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    font-family: var(--mono);
    font-size: 0.78em;
    font-variant-ligatures: none;
    line-height: 1.4;
    overflow-y: auto;
    scrollbar-width: thin;
    tab-size: 4;
  }
  /* What wraps hangs further in than its line began. */
  .line {
    --hang: min(var(--indent) * var(--indent-width) + 2ch, 40cqw);
    position: relative;
    min-height: 1.4em;
    padding-left: calc(var(--gutter) + var(--hang));
    border-left: 0.3em solid transparent;
    text-indent: calc(-1 * var(--hang));
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .indent {
    letter-spacing: calc(var(--indent-width) - 1ch);
    white-space: pre;
  }
  @container (width < 30em) {
    .lines {
      --indent-width: 0.5ch;
    }
  }
  .line::before {
    content: attr(data-line);
    position: absolute;
    left: 0;
    width: calc(var(--gutter) - 0.6ch);
    padding-right: 0.4ch;
    color: var(--muted);
    text-align: right;
    text-indent: 0;
  }
  [aria-current] {
    border-color: var(--current);
    background: var(--current-wash);
  }
  .failing::before {
    border-radius: 0.2em;
    background: var(--current);
    color: var(--on-strong);
    font-weight: 700;
  }
  .keyword {
    color: var(--trail);
    font-weight: 700;
  }
  .string {
    color: var(--start);
  }
  .literal {
    color: var(--rough);
  }
  .comment {
    color: var(--muted);
    font-style: italic;
  }
</style>
