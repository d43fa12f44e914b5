<script lang="ts">
  import { t } from '../../locales/site.ts';
  import MouseGame from '../../ui/games/mouse/MouseGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage title={t('mousePage.title')} description={t('mousePage.description')}>
  <MouseGame />
</GamePage>
