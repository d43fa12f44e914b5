<!-- The playground's settings for a graph, and for the node or edge that is selected. -->
<script lang="ts">
  import { readCost, readEstimate } from '../../importers/graphs/numbers.ts';
  import {
    renamed,
    unplaced,
    withEnds,
    withLink,
    withVertex,
  } from '../../worlds/graph/graph-edits.ts';
  import type { Link } from '../../worlds/graph/graph.ts';
  import type { Notices } from '../common/notices.svelte.ts';
  import { typedValue, type Field } from '../common/typed-value.ts';
  import { bareGraph } from './first-boards.ts';
  import type { Pen } from './pen.svelte.ts';
  import type { Workbench } from './workbench.svelte.ts';

  const MOST_LISTED = 400;

  const {
    bench,
    pen,
    notices,
    ontext,
  }: { bench: Workbench; pen: Pen; notices: Notices; ontext: () => void } = $props();
  const { graph } = $derived(pen);
  const { node, link } = $derived(pen.selected);
  const nameOf = ({ from, to, isOneWay }: Link): string =>
    `${graph.name(from)} ${isOneWay ? '→' : '–'} ${graph.name(to)}`;
  const chosen = $derived(
    link ? `link ${graph.links.indexOf(link)}` : node === undefined ? '' : `node ${node}`,
  );

  function select(value: string): void {
    const [kind, index] = value.split(' ');
    pen.selected =
      kind === 'link' ? { link: graph.links[+index] } : { node: kind ? +index : undefined };
  }

  function relink(changes: () => Partial<Link>): boolean {
    const old = link;
    if (!old) return false;
    const place = graph.links.indexOf(old);
    const isChanged = pen.apply(() => withLink(graph, { ...old, ...changes() }, old));
    pen.selected = { link: graph.links[place] };
    return isChanged;
  }

  const vertex = $derived(node === undefined ? undefined : graph.vertices[node]);
  const FIELDS: Record<string, Field> = {
    Cost: {
      current: () => String(link?.cost ?? ''),
      accept: (text) => relink(() => ({ cost: readCost(text) })),
    },
    Name: {
      current: () => vertex?.name ?? '',
      accept: (text) => node !== undefined && pen.apply(() => renamed(graph, node, text)),
    },
    Estimate: {
      current: () => String(vertex?.estimate ?? ''),
      accept: (text) =>
        node !== undefined &&
        pen.apply(() =>
          withVertex(graph, node, {
            estimate: text.trim() ? readEstimate(text) : undefined,
          }),
        ),
    },
  };

  function setGoal(isGoal: boolean): void {
    const others = graph.goals.filter((goal) => goal !== node);
    pen.apply(() => withEnds(graph, { goals: isGoal ? [...others, node!] : others }));
  }
</script>

{#snippet field(label: string)}
  <label class="field">
    {label}
    <input
      class="control"
      autocomplete="off"
      inputmode={label === 'Name' ? 'text' : 'decimal'}
      value={FIELDS[label].current()}
      {@attach typedValue(FIELDS[label])}
    />
  </label>
{/snippet}

<fieldset class="selected">
  <legend>Selected</legend>
  <select
    class="control"
    aria-label="Selected node or edge"
    value={chosen}
    onchange={(event) => select(event.currentTarget.value)}
  >
    <option value="">Choose a node or an edge</option>
    {#each graph.vertices as { name }, i (i)}
      {#if i < MOST_LISTED || i === node}<option value="node {i}">{name}</option>{/if}
    {/each}
    {#each graph.links as each, i (i)}
      {#if i < MOST_LISTED || each === link}<option value="link {i}">{nameOf(each)}</option>{/if}
    {/each}
  </select>
  {#if link}
    <div class="row">
      {@render field('Cost')}
      <label class="tick">
        <input
          type="checkbox"
          checked={link.isOneWay}
          onchange={({ currentTarget: box }) => {
            relink(() => ({ isOneWay: box.checked }));
            box.checked = link!.isOneWay;
          }}
        />One way
      </label>
    </div>
    <div class="row">
      <button
        type="button"
        class="control"
        disabled={!link.isOneWay}
        onclick={() => relink(() => ({ from: link!.to, to: link!.from }))}
      >
        Turn round
      </button>
      <button type="button" class="control" onclick={() => pen.remove({ link })}>
        Delete edge
      </button>
    </div>
  {:else if node !== undefined}
    <div class="row">
      {@render field('Name')}
      {@render field('Estimate')}
    </div>
    <div class="row">
      <label class="tick">
        <input
          type="checkbox"
          checked={graph.isGoal(node)}
          onchange={(event) => setGoal(event.currentTarget.checked)}
        />A goal
      </label>
      <button type="button" class="control" onclick={() => pen.remove({ node })}>
        Delete node
      </button>
    </div>
  {:else}
    <p>Choose a node to set its name and its estimate, or an edge to set its cost and its way.</p>
  {/if}
</fieldset>

<fieldset>
  <legend>Graph</legend>
  <label class="tick">
    <input type="checkbox" bind:checked={pen.drawsOneWay} />Draw edges one way
  </label>
  <div class="row">
    <button
      type="button"
      class="control"
      onclick={() => {
        bench.replace(bareGraph(), 'generated');
        notices.retract();
      }}
    >
      Clear
    </button>
    <button
      type="button"
      class="control"
      title="Place the nodes automatically"
      onclick={() => bench.reshape(unplaced(graph))}
    >
      Lay out
    </button>
    <button type="button" class="control" onclick={ontext}>Edit as text</button>
  </div>
</fieldset>

<style>
  /* Tall enough for either, so that nothing below it moves. */
  .selected {
    min-height: 13em;
  }
  p {
    margin: 0;
    color: var(--muted);
  }
  .row > .tick {
    flex: 1;
    height: 2.5em;
  }
</style>
