<!-- Steps through a traced program, on its own board if one is recognised. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ProgramView } from '../../storage/program-view.ts';
  import PlayerRoot from '../player/PlayerRoot.svelte';
  import CompareMenu from './CompareMenu.svelte';
  import HintsMenu from './HintsMenu.svelte';
  import { ProgramSession, type SessionSetup } from './program-session.svelte.ts';
  import ProgramBody from './ProgramBody.svelte';

  interface Props extends SessionSetup {
    /** Reports each move that the reader makes. */
    onchange?: (view: ProgramView) => void;
  }
  const { program, execution: given, long, hints, start, mark, naming, onchange }: Props = $props();

  const execution = $derived(given);
  const session = $derived.by(() => {
    const setup = { execution };
    return untrack(
      () => new ProgramSession({ ...setup, program, long, hints, start, mark, naming }),
    );
  });
  $effect(() => {
    const { setup } = session;
    return () => setup.long?.cancel();
  });

  let reported: ProgramSession | undefined;
  $effect(() => {
    const { view } = session;
    if (reported === session) untrack(() => onchange?.(view));
    reported = session;
  });
</script>

{#key session}
  <PlayerRoot playback={session.playback} predicts={false}>
    {#snippet body(presenting, hidden)}<ProgramBody {session} {presenting} {hidden} />{/snippet}
    {#snippet tools()}
      <CompareMenu {session} />
      <HintsMenu {session} />
    {/snippet}
  </PlayerRoot>
{/key}
