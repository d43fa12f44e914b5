<script lang="ts">
  import CatGame from '../../ui/games/cat/CatGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage
  title="Trap the cat"
  description="Fence in a cat that runs for the edge by breadth-first search."
>
  <CatGame isAlone />
</GamePage>
