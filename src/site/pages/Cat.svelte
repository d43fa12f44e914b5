<script lang="ts">
  import CatGame from '../../ui/games/cat/CatGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage name="cat"><CatGame isAlone /></GamePage>
