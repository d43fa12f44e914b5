<!-- The conventions in force, and anything that a reader should be warned of. -->
<script lang="ts">
  import { cautionsFor } from '../../solvers/entrant.ts';
  import type { Lane } from '../timeline/lane.ts';
  import { sharedRules } from '../timeline/rules.ts';

  const { lanes }: { lanes: readonly Lane[] } = $props();
  const rules = $derived(sharedRules(lanes));
  const all = $derived([...new Set(lanes.flatMap((lane) => cautionsFor(lane, lane.board)))]);
  /** One that only adds to another speaks for both. */
  const cautions = $derived(
    all.filter((one) => !all.some((other) => other !== one && other.startsWith(one))),
  );
</script>

{#if rules.length > 0}
  <div>
    <p class="rules">{rules.join(' · ')}</p>
    {#each cautions as caution (caution)}<p role="note">{caution}</p>{/each}
  </div>
{/if}

<style>
  p {
    margin: 0;
    font-size: 0.88em;
    line-height: 1.25;
  }
  .rules {
    color: var(--muted);
  }
  [role='note'] {
    padding-left: 0.5em;
    border-left: 0.25em solid var(--ink);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
