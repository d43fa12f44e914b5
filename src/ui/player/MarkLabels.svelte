<!-- The names of the scrubber's marks, each a button, with a leader line up to its mark. -->
<script lang="ts">
  import { t } from '../../locales/player.ts';
  import type { Landmark } from '../../timeline/landmarks.ts';

  interface Props {
    /** In order. `at` is the percentage along the track. */
    marks: readonly (Landmark & { at: number })[];
    onchoose: (mark: Landmark) => void;
  }
  const { marks, onchoose }: Props = $props();

  let leaders: { at: number; x: number }[] = $state([]);

  function measure(row: HTMLElement): () => void {
    const placed = marks;
    const buttons = [...row.querySelectorAll('button')];
    const observer = new ResizeObserver(() => {
      leaders = buttons.flatMap(({ offsetLeft, offsetWidth, offsetTop }, i) => {
        const { at } = placed[i];
        const inset = Math.min(12, offsetWidth / 2);
        const x = Math.min(
          Math.max((at / 100) * row.clientWidth, offsetLeft + inset),
          offsetLeft + offsetWidth - inset,
        );
        return offsetTop === buttons[0].offsetTop ? { at, x } : [];
      });
    });
    for (const element of [row, ...buttons]) observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<!-- Spacers share the free room as the marks share the track, so labels sit near them and never overlap. -->
<div {@attach measure}>
  <svg aria-hidden="true">
    {#each leaders as { at, x }, i (i)}<line x1="{at}%" y1="0" x2={x} y2="100%" />{/each}
  </svg>
  {#each marks as mark, i (i)}
    <span style:flex-grow={mark.at - (marks[i - 1]?.at ?? 0)}></span>
    <button type="button" class="quiet" title={t('scrubber.jump')} onclick={() => onchoose(mark)}>
      {t(mark.label)}
    </button>
  {/each}
  <span style:flex-grow={100 - (marks.at(-1)?.at ?? 0)}></span>
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    margin-inline: calc(var(--thumb) / 2);
    min-height: calc(24px + 0.2em);
    padding-top: 0.2em;
  }
  svg {
    position: absolute;
    top: -0.1em;
    width: 100%;
    height: 0.55em;
    overflow: visible;
    stroke: var(--muted);
    pointer-events: none;
  }
  button {
    min-height: 24px;
    /* Without one, Chromium leaves the underline behind when a label moves. */
    background: var(--behind, var(--card));
    color: var(--muted);
    font-size: 0.82em;
  }
  button:hover {
    color: var(--ink);
  }
</style>
