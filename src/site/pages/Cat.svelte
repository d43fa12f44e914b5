<script lang="ts">
  import { t } from '../../locales/site.ts';
  import CatGame from '../../ui/games/cat/CatGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage title={t('catPage.title')} description={t('catPage.description')}>
  <CatGame isAlone />
</GamePage>
