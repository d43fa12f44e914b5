<script lang="ts">
  import FifteenGame from '../../ui/games/fifteen/FifteenGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage name="fifteen"><FifteenGame isAlone /></GamePage>
