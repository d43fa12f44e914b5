<!-- The language, and the ways to bring a program into the editor and take it away. -->
<script lang="ts">
  import { msg, t } from '../../locales/code.ts';
  import { LANGUAGES, type ProgramLanguage } from '../../programs/job.ts';
  import Button from '../common/Button.svelte';
  import { download } from '../common/download.ts';
  import { withFile } from '../common/files.ts';
  import type { Notices } from '../common/notices.svelte.ts';
  import OpenFile from '../common/OpenFile.svelte';
  import RecentDialog from '../common/RecentDialog.svelte';
  import ExamplesDialog from './ExamplesDialog.svelte';
  import { assertProgramFile, fileNameOf, readProgramFile } from '../../storage/program-file.ts';
  import type { ProgramStore } from './program-store.svelte.ts';

  interface Props {
    store: ProgramStore;
    notices: Notices;
    /** A file can still be dropped on the page. */
    hidden: boolean;
  }
  const { store, notices, hidden }: Props = $props();
  let dialog: 'examples' | 'recent' | undefined = $state();
  const onclose = (): void => (dialog = undefined);

  function onfile(bytes: Uint8Array, { name }: File): void {
    const { program, isGarbled } = readProgramFile(name, bytes);
    if (isGarbled) notices.warn(msg('programFile.garbled', { name }));
    store.open(program, 'generated');
  }

  const hasFiles = (event: DragEvent): boolean =>
    Boolean(event.dataTransfer?.types.includes('Files'));

  /** It comes before CodeMirror, which would put the file's text into the open program. */
  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    if (document.querySelector('dialog')) return;
    void withFile(file, notices, (bytes) => onfile(bytes, file), assertProgramFile);
  }
</script>

<svelte:window
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondropcapture={ondrop}
/>

{#if !hidden}
  <div class="row wraps">
    <select
      class="control"
      autocomplete="off"
      aria-label={t('yourCode.language')}
      value={store.program.language}
      onchange={({ currentTarget }) => store.chooseLanguage(currentTarget.value as ProgramLanguage)}
    >
      {#each LANGUAGES as language (language)}
        <option value={language}>{t(`programLanguage.${language}`)}</option>
      {/each}
    </select>
    <Button label={t('yourCode.examples')} onclick={() => (dialog = 'examples')} />
    <!-- With no `accept`, since an iPhone greys out each file whose extension it does not know. -->
    <OpenFile label={t('yourCode.open')} check={assertProgramFile} {notices} {onfile} />
    <Button
      label={t('yourCode.download')}
      onclick={() => download(fileNameOf(store.program), store.program.source)}
    />
    <Button label={t('yourCode.recent')} onclick={() => (dialog = 'recent')} />
  </div>
{/if}

{#if dialog === 'examples'}
  <ExamplesDialog onopen={(program) => store.open(program, 'starter')} {onclose} />
{:else if dialog === 'recent'}
  <RecentDialog
    title={t('recentPrograms.title')}
    note={t('recentPrograms.note')}
    work={store.recent}
    onopen={(id) => store.openRecent(id)}
    {onclose}
  />
{/if}

<style>
  @media (width < 30rem) {
    .row {
      --control-padding: 0.35em;
      gap: 0.25em;
      font-size: 0.85rem;
    }
    .row > :global(.control) {
      flex: auto;
    }
    select {
      padding-right: 0;
    }
  }
</style>
