<!-- Where a refused puzzle opens, if the game takes it. -->
<script lang="ts">
  import { t } from '../../../locales/editor.ts';
  import type { ImportError } from './refuse-puzzle.ts';

  const { error }: { error: ImportError } = $props();
</script>

{#if error.game}<a href={error.game}>{t('openDialog.openInGame')}</a>{/if}

<style>
  a {
    display: block;
    width: fit-content;
    margin-top: 0.6rem;
    font-weight: 700;
  }
</style>
