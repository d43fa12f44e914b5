<script lang="ts">
  import { worded } from '../../timeline/labels.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import type { Playback } from './playback.svelte.ts';

  const OWN_ROUTE = 'moves along its own route';

  const { playback }: { playback: Playback } = $props();
  const any = (test: (lane: Lane) => unknown): boolean => playback.lanes.some(test);
  const isCarving = $derived(any(({ run }) => run.edges?.role === 'passage'));
  const { board } = $derived(playback);
  const stacks = $derived(
    playback.lanes.flatMap(({ run }) => (run.kind !== 'wavefront' && run.frontier?.label) || []),
  );

  function meaningOfNumbers({ run, solver, depthFirst }: Lane): string | undefined {
    if (depthFirst) return 'time discovered/finished';
    if (solver.ranks)
      return {
        g: 'cost so far, g',
        h: 'estimate, h',
        f: board.kind === 'maze' ? 'f' : 'f = g + h',
      }[solver.ranks];
    if (run.heap) return 'lowest goes next';
    if (isCarving || !run.hasDistances || !run.frontier || board.kind === 'puzzle')
      return undefined;
    if (run.queues.length > 1) return 'moves from S or to G';
    return solver.isOwn || run.frontier.takes === 'newest' ? OWN_ROUTE : 'moves from S';
  }
  const numbers = $derived.by(() => {
    const all = playback.lanes.flatMap((lane) => meaningOfNumbers(lane) ?? []);
    const meanings = [...new Set(all)].map((meaning) => {
      const lane = playback.lanes.find((each) => meaningOfNumbers(each) === meaning)!;
      const isApart = meaning === OWN_ROUTE && all.includes('moves from S');
      return isApart ? `${lane.solver.shortTitle}: along its route` : meaning;
    });
    return worded(meanings.join(' | '), board);
  });
</script>

<ul aria-label="Legend">
  {#if board.kind === 'maze'}
    <li><i class="wall"></i>wall</li>
    {#if board.hasWater}<li><i class="water"></i>water</li>{/if}
    {#if board.isRough}<li><i class="rough"></i>×cost to enter</li>{/if}
  {:else if board.kind === 'hexes'}
    <li><i class="wall round"></i>blocked</li>
    <li><i class="goal round"></i>edge: a goal</li>
  {:else if board.kind === 'puzzle'}
    <li><i class="misplaced"></i>tile out of place</li>
  {/if}
  {#if any(({ run }) => run.kind === 'wavefront')}<li><i class="waiting"></i>waiting</li>{/if}
  {#if stacks.length > 0}<li>
      <i class="active line"></i>on the {[...new Set(stacks)].join(' or ')}
    </li>{/if}
  {#if any(({ run }) => !run.routes)}<li>
      <i class="visited"></i>{isCarving ? 'in the maze' : 'visited'}
    </li>{/if}
  {#if any(({ run }) => run.kind !== 'walker')}<li><i class="current"></i>current</li>{/if}
  {#if any(({ solver }) => solver.options.includes('hand'))}
    <li><i class="walker hand"></i>walker and its hand</li>
  {:else if any(({ run }) => run.kind === 'walker')}
    <li><i class="walker"></i>walker</li>
  {/if}
  {#if any(({ run }) => !run.frontier && !run.edges)}<li><i class="trail line"></i>trail</li>{/if}
  {#if any(({ run }) => run.edges?.role === 'chalk')}<li><i class="chalk"></i>chalk marks</li>{/if}
  {#if any(({ solver, run }) => run.heap && solver.ranks && solver.ranks !== 'h')}<li>
      <i class="cheaper"></i>cheaper
    </li>{/if}
  {#if any(({ depthFirst }) => depthFirst)}<li><i class="trail line"></i>tree edge</li>{/if}
  {#if !isCarving && board.goals.length > 0}<li><i class="route line"></i>route</li>{/if}
  {#if numbers}<li>numbers: {numbers}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.9em;
    margin: 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.9em;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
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
  .wall {
    border: 1px solid var(--wall-edge);
    background: var(--wall);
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
    border-radius: 50%;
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
  .route {
    color: var(--current);
  }
</style>
