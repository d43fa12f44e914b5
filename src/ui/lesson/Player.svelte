<!-- A player as lessons write it, with every setting given as text. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { atLine } from '../../core/input-error.ts';
  import { hashOf } from '../../formats/link-hash.ts';
  import { writeBoard } from '../../formats/write-board.ts';
  import { isEditable } from '../../worlds/world.ts';
  import Stage from '../player/Stage.svelte';
  import { elementIdOf, LessonContext } from './context.ts';
  import { openPlayback, type PlayerProps } from './player-props.ts';

  /** `sourceLine` is added by the lesson compiler. */
  const { sourceLine, ...settings }: PlayerProps & { sourceLine?: number } = $props();
  const lesson = LessonContext.current();

  const playback = $derived.by(() => {
    const current = { ...settings };
    return untrack(() => atLine(sourceLine, () => openPlayback(current)));
  });

  untrack(() => lesson?.noteParts(playback.scenario));

  const id = untrack(() => settings.id);
  const remove = untrack(() =>
    atLine(sourceLine, () => (id ? lesson?.add(id, () => playback) : undefined)),
  );
  onMount(() => remove);

  /** The browser deflates it, which spares every lesson a library. */
  async function edit(): Promise<void> {
    const text = new Blob([writeBoard(playback.snapshot)]).stream();
    const deflated = new Response(text.pipeThrough(new CompressionStream('deflate-raw')));
    location.assign(`playground.html${hashOf(new Uint8Array(await deflated.arrayBuffer()))}`);
  }
</script>

<Stage {playback} title={settings.title} id={id && elementIdOf(id)}>
  {#snippet tools()}
    {#if isEditable(playback.board)}<button
        type="button"
        class="control"
        title="Open this board in the playground"
        onclick={edit}
      >
        Edit
      </button>{/if}
  {/snippet}
</Stage>
