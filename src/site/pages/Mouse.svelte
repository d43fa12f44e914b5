<script lang="ts">
  import MouseGame from '../../ui/games/mouse/MouseGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage
  title="The mouse in a maze"
  description="Steer the mouse to the granary before the time runs out."
>
  <MouseGame />
</GamePage>
