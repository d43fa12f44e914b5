<!-- Where a refused puzzle opens, if the game takes it. -->
<script lang="ts">
  import { t } from '../../../locales/editor.ts';
  import { siteHasGames } from '../../common/site.ts';
  import type { ImportError } from './refuse-puzzle.ts';

  const { error }: { error: ImportError } = $props();
  const hasGames = siteHasGames();
</script>

{#if error.game && hasGames}<a href={error.game}>{t('openDialog.openInGame')}</a>{/if}

<style>
  a {
    display: block;
    width: fit-content;
    margin-top: 0.6rem;
    font-weight: 700;
  }
</style>
