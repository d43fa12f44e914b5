<script lang="ts">
  import { t } from '../../locales/code.ts';
  import type { ProgramRecord } from '../../storage/program-record.ts';
  import Button from '../common/Button.svelte';
  import Modal from '../common/Modal.svelte';
  import { EXAMPLES } from './examples.ts';

  const { onopen, onclose }: { onopen: (program: ProgramRecord) => void; onclose: () => void } =
    $props();
  const id = $props.id();
</script>

<Modal title={t('yourCode.examples')} {onclose} --modal-width="46rem">
  <div class="halves">
    {#each ['python', 'javascript'] as const as language (language)}
      <div class="column" role="group" aria-labelledby="{id}-{language}">
        <h3 id="{id}-{language}">{t(`programLanguage.${language}`)}</h3>
        {#each EXAMPLES.filter(({ program }) => program.language === language) as { title, program } (title)}
          <Button label={t(title)} onclick={() => (onopen(program), onclose())} />
        {/each}
      </div>
    {/each}
  </div>
</Modal>

<style>
  .column {
    flex: 1 1 17rem;
  }
  .column :global(.control) {
    height: auto;
    min-height: 2.6em;
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
  h3 {
    margin: 0;
    font-size: 1.1rem;
  }
</style>
