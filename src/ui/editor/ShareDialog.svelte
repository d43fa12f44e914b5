<script lang="ts">
  import { untrack } from 'svelte';
  import { writeHash } from '../../storage/link.ts';
  import { writeFence } from '../../storage/write-fence.ts';
  import { isLocal } from '../common/is-local.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import { markedStops } from '../player/bookmarks.ts';
  import type { Playback } from '../player/playback.svelte.ts';
  import { titleOf } from '../../timeline/labels.ts';
  import { spellTarget } from '../../timeline/target.ts';
  import Copyable from './Copyable.svelte';
  import { elementSnippet, frameSnippet } from './embeds.ts';
  import QrCode from './QrCode.svelte';
  import ShareFiles from './ShareFiles.svelte';

  /** Longer links are cut short by some mail and chat programs. */
  const LONGEST_LINK = 8000;
  /** A denser code than this cannot be read from the back of a room. */
  const LONGEST_IN_QR = 1500;

  interface Props {
    playback: Playback;
    /** The playground's address, where that is not this page. */
    playground?: string;
    onclose: () => void;
  }

  const { playback, playground = '', onclose }: Props = $props();
  const notices = new Notices();
  const snapshot = untrack(() => playback.snapshot);
  const hash = writeHash(snapshot);
  const link = untrack(() => new URL(playground + hash, location.href).href);
  const shared = { title: untrack(() => titleOf(playback.lanes)), hash, site: new URL('.', link) };
  // A lesson runs on the first budget, so it may never reach a step found by Keep going.
  const at = snapshot.budget ? undefined : spellTarget(snapshot.place, snapshot.grain);
  const marks = untrack(() =>
    markedStops(playback).map((stop) =>
      spellTarget(playback.timeline.placeAt(stop), snapshot.grain)!,
    ),
  );
  const fence = writeFence(snapshot, at, snapshot.budget ? [] : marks);
</script>

<Modal
  title="Share this step"
  {notices}
  {onclose}
  --modal-width={link.length <= LONGEST_IN_QR ? '66rem' : '36rem'}
>
  <div class="halves">
    <div class="ways">
      {#if link.length <= LONGEST_LINK}
        <Copyable label="Link" noun="link" text={link} {notices} strong />
        <p>
          It holds the board, the solvers, their options{snapshot.bookmarks?.length
            ? ', the bookmarks'
            : ''} and this step.
          {#if isLocal(shared.site)}<b>This address works only on this computer.</b> To send it to a class,
            put the site on a web host, or send the HTML file.{/if}
          {#if link.length > LONGEST_IN_QR}It is too long for a QR code.{/if}
        </p>
      {:else}
        <p>
          <b>This board is too large for a link.</b> Send the HTML file, or the board file, which opens
          under Boards.
        </p>
      {/if}
      <ShareFiles {snapshot} {shared} {notices} />
      <h3>Put it in a page</h3>
      {#if link.length <= LONGEST_LINK}
        <Copyable
          label="For a learning platform"
          noun="iframe"
          text={frameSnippet(shared)}
          {notices}
        />
      {/if}
      <Copyable
        label="For a page or slides"
        noun="element"
        text={elementSnippet(shared)}
        {notices}
      />
      <Copyable label="Lesson fence" noun="fence" text={fence} {notices} />
    </div>
    {#if link.length <= LONGEST_IN_QR}<div class="code"><QrCode text={link} /></div>{/if}
  </div>
</Modal>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
  }
  .ways {
    display: grid;
    flex: 1 1 19rem;
    align-content: start;
    gap: 0.7rem;
    min-width: 0;
  }
  .code {
    flex: 1 1 19rem;
  }
  h3 {
    margin: 0.4rem 0 -0.4rem;
    font-size: 1.1rem;
  }
  p {
    margin: 0;
    line-height: 1.35;
  }
</style>
