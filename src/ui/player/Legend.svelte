<!-- Each entry keeps its place for the whole run, and is seen while its thing is on a board. -->
<script lang="ts">
  import { labelList, type Message } from '../../locales/message.ts';
  import { msg, t } from '../../locales/legend.ts';
  import { categoryLook } from '../../timeline/scene/colours.ts';
  import { legendOf, usesCategory } from '../../timeline/scene/legend.ts';
  import { ON_BOARD, type Thing } from '../../timeline/scene/on-board.ts';
  import { definitionOf } from '../../worlds/registry.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
  const { lanes, board, timeline, stop } = $derived(playback);
  const distinct = (messages: Message[]): string[] => [...new Set(messages.map((each) => t(each)))];
  const entries = $derived(
    new Map(
      legendOf(lanes).map(({ label, ...entry }) => [
        entry.swatch + t(label),
        { ...entry, text: t(label) },
      ]),
    ),
  );
  const isOnBoard = (thing: Thing): boolean =>
    lanes.some((lane) => {
      const [step, before] = [stop, Math.max(0, stop - 1)].map((at) => timeline.stepAt(at, lane));
      return step >= 0 && ON_BOARD[thing](lane, step, before);
    });
  const colours = $derived(
    new Map(
      lanes.flatMap((lane) => lane.layersWith('colour')).map((each) => [t(each.title), each]),
    ),
  );
  const isUsed = (title: string, category: string): boolean =>
    lanes.some((lane) =>
      lane
        .layersWith('colour')
        .some((layer) => t(layer.title) === title && usesCategory(lane, layer, category)),
    );
  const edgeTitles = $derived(
    distinct(
      lanes
        .flatMap((lane) => lane.layersWith('edgeLabel'))
        .flatMap(({ isDerived, title }) => (isDerived ? [] : title)),
    ),
  );

  const numbers = $derived.by(() => {
    // Where nodes go by numbers, a board does not write distances as well.
    const { numbersNodes } = definitionOf(board);
    const labels = lanes.flatMap((lane) =>
      lane
        .layersWith('label')
        .map(({ title }) => ({ lane, title, measure: title.values?.measure }))
        .filter(({ measure }) => !(measure && numbersNodes)),
    );
    // Beside the fewest moves, the moves along a search's own path say whose they are.
    const hasFewest = labels.some(({ measure }) => measure === 'fromStart');
    const solver = labels.find(({ measure }) => measure === 'alongPath')?.lane.solver.shortTitle;
    const meanings = lanes.flatMap((lane) => {
      const titles = labels
        .filter((label) => label.lane === lane)
        .map(({ title, measure }) =>
          hasFewest && measure === 'alongPath' ? msg('playerLegend.alongPath', { solver }) : title,
        );
      return titles.length > 0 ? labelList(titles, msg('playerLegend.partSeparator')) : [];
    });
    return distinct(meanings);
  });
  /** The colours that stand for the same as the numbers, which are then named once. */
  const numbered = $derived(numbers.find((title) => colours.has(title)));
  const otherNumbers = $derived(numbers.filter((title) => title !== numbered));
</script>

<ul class="plain-list muted" aria-label={t('playerLegend.title')}>
  {#each entries as [key, { swatch, text, thing }] (key)}
    <li class={{ absent: thing && !isOnBoard(thing) }}><i class={swatch}></i>{text}</li>
  {/each}
  {#each colours as [title, { categories = { } }] (title)}
    {const count = $derived(Object.keys(categories).length)}
    {#if title === numbered && count === 0}
      <li>{t('playerLegend.coloursAndNumbers', { title })}</li>
    {:else if title !== numbered && count !== 1}
      <li>{t('playerLegend.colours', { title })}</li>
    {/if}
    {#each Object.entries(categories) as [name, category], i (i)}
      {const { fill, symbol } = $derived(categoryLook(i))}
      {#if isUsed(title, name)}<li>
          <i style:background="var(--{fill})">
            <svg viewBox="-1.6 -1.6 3.2 3.2" fill="var(--ink)" aria-hidden="true">
              <path d={symbol} />
            </svg>
          </i>{t(category)}
        </li>{/if}
    {/each}
  {/each}
  {#each edgeTitles as title (title)}
    <li>{t('playerLegend.edgeLabels', { title })}</li>
  {/each}
  {#if otherNumbers.length > 0}
    {const meanings = $derived(labelList(otherNumbers, msg('playerLegend.separator')))}
    <li>{t('playerLegend.numbers', { meanings })}</li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.9em;
    font-size: 0.9em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .absent {
    visibility: hidden;
  }
  i {
    display: grid;
    align-items: center;
    width: 1.1em;
    height: 1.1em;
    border-radius: 0.25em;
  }
  .line::before {
    content: '';
    border-top: 0.22em solid;
  }
  /* It has one colour while its node is on the stack, and the other afterwards. */
  .tree-edge::before {
    border-image: linear-gradient(90deg, var(--curve) 50%, var(--trail) 50%) 1;
  }
  .thick::before {
    border-top-width: 0.32em;
  }
  .candidate::before {
    border-top: 0.14em dashed var(--curve);
  }
  .rejected::before {
    border-top: 0.14em dotted var(--edge);
  }
  .in-hand {
    height: 0.65em;
    background: color-mix(in srgb, var(--current) 30%, var(--card));
  }
  .arrow {
    border: solid;
    border-width: 0 0 0.25em 0.25em;
    transform: rotate(45deg) scale(0.6);
  }
  .wall {
    border: 1px solid var(--wall-edge);
    background: var(--wall);
  }
  .unseen-wall {
    background: color-mix(in srgb, var(--wall) 24%, var(--floor));
  }
  .node {
    border: 1px solid var(--edge);
  }
  .white {
    background: var(--node-white);
  }
  .grey {
    background: var(--node-grey);
  }
  .black {
    background: var(--node-black);
  }
  .picked {
    border: 0.2em solid var(--ink);
  }
  .round {
    border-radius: 50%;
  }
  .goal {
    border: 0.15em solid var(--goal);
  }
  .misplaced {
    background: var(--ink);
  }
  .waiting {
    border: 1.5px dashed var(--thread);
    background: var(--waiting);
  }
  .active {
    background: var(--waiting);
    color: var(--thread);
  }
  .visited {
    background: linear-gradient(90deg, var(--visited-near), var(--visited-far));
  }
  .current {
    border: 0.2em solid var(--current);
  }
  .water {
    background: var(--water);
  }
  .rough {
    background: color-mix(in srgb, var(--rough) 45%, var(--floor));
  }
  .cheaper {
    border: 0.2em solid var(--cheaper);
  }
  .walker {
    border-radius: 50%;
    background: var(--current);
  }
  .chalk {
    width: 0.5em;
    border-inline: 2px solid var(--trail);
    border-radius: 0;
  }
  .hand {
    margin-right: 0.4em;
    box-shadow: 0.75em 0 0 -0.35em var(--current);
  }
  .trail {
    color: var(--trail);
  }
  .path {
    color: var(--current);
  }
</style>
