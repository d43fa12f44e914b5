<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt, InputError } from '../../core/input-error.ts';
  import { t } from '../../locales/code.ts';
  import { sentenceOf } from '../../locales/format.ts';
  import type { Program } from '../../programs/job.ts';
  import { assertSourceSize, programHash } from '../../storage/program-link.ts';
  import type { ProgramView } from '../../storage/program-view.ts';
  import { isLocal } from '../common/is-local.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import CopyField, { LONGEST_LINK } from '../editor/CopyField.svelte';

  const { program, view, onclose }: { program: Program; view?: ProgramView; onclose: () => void } =
    $props();
  const notices = new Notices();
  const link = untrack(() =>
    attempt(() => {
      assertSourceSize(program.source);
      return new URL(programHash(program, view), location.href).href;
    }),
  );
</script>

<Modal title={t('shareProgram.title', { hasStep: view !== undefined })} {notices} {onclose}>
  {#if link instanceof InputError}
    <p>{sentenceOf(link.text)}</p>
  {:else}
    <CopyField kind="link" text={link} {notices} />
    <p>{t('shareProgram.contents', { hasStep: view !== undefined })}</p>
    {#if isLocal(location)}<p><b>{t('shareProgram.local')}</b></p>{/if}
    {#if link.length > LONGEST_LINK}<p><b>{t('shareProgram.long')}</b></p>{/if}
  {/if}
</Modal>
