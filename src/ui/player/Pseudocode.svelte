<script lang="ts">
  import { t } from '../../locales/player.ts';
  import { pseudocodeOf } from '../../solvers/explain.ts';
  import type { Lane } from '../../timeline/lane.ts';

  const { lane, liveLine }: { lane: Lane; liveLine: string | undefined } = $props();
  const lines = $derived(
    [...pseudocodeOf(lane, lane.board)].map(([name, line]) => [name, t(line)]),
  );
  const longest = $derived(Math.max(...lines.map(([, text]) => text.length)));
</script>

<ol aria-label={t('codePanel.pseudocodeOf', { title: lane.title })} style:--longest={longest}>
  {#each lines as [name, text] (name)}
    <li aria-current={name === liveLine ? 'step' : undefined}>{text}</li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    font-family: var(--mono);
    /* As large as lets the longest line fit. */
    font-size: min(0.95em, 100cqw / (var(--longest) * 0.64 + 1));
    line-height: var(--code-leading, 1.55);
    list-style: none;
  }
  li {
    padding-left: 0.5em;
    border-left: 0.25em solid transparent;
    border-radius: 0.3em;
    white-space: pre;
  }
  [aria-current] {
    border-color: var(--current);
    background: var(--current-wash);
    font-weight: 700;
  }
</style>
