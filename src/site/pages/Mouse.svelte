<script lang="ts">
  import MouseGame from '../../ui/games/mouse/MouseGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage name="mouse"><MouseGame /></GamePage>
