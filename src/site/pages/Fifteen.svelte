<script lang="ts">
  import { t } from '../../locales/site.ts';
  import FifteenGame from '../../ui/games/fifteen/FifteenGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage title={t('fifteenPage.title')} description={t('fifteenPage.description')}>
  <FifteenGame isAlone />
</GamePage>
