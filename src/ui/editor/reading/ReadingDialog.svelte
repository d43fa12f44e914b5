<!-- Says that a large file is being read. Closing it stops that. -->
<script lang="ts">
  import { t } from '../../../locales/editor.ts';
  import { textOf } from '../../../locales/format.ts';
  import Button from '../../common/Button.svelte';
  import Modal from '../../common/Modal.svelte';
  import type { FileOpener } from '../file-opener.svelte.ts';
  import Waiting from '../../common/Waiting.svelte';

  const { opener }: { opener: FileOpener } = $props();
  const id = $props.id();
</script>

{#if opener.reading}
  <Waiting>
    <Modal title={t('fileOpener.reading')} onclose={() => opener.cancel()} --modal-width="26rem">
      <div>
        <label for={id}>{textOf(opener.reading)}</label>
        <progress {id}></progress>
        <Button label={t('fileOpener.cancel')} onclick={() => opener.cancel()} />
      </div>
    </Modal>
  </Waiting>
{/if}

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.7rem;
    overflow-wrap: anywhere;
  }
  progress {
    width: 100%;
    accent-color: var(--ink);
  }
</style>
