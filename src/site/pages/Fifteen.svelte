<script lang="ts">
  import FifteenGame from '../../ui/games/fifteen/FifteenGame.svelte';
  import GamePage from './GamePage.svelte';
</script>

<GamePage
  title="The fifteen puzzle"
  description="Slide the tiles of your own picture into order, or watch IDA* do it."
>
  <FifteenGame isAlone />
</GamePage>
