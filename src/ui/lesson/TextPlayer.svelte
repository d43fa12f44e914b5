<!-- A player that can read its board from text, and so brings the importers with it. -->
<script lang="ts">
  import { readBoardIn } from '../../storage/fence.ts';
  import type { PlayerProps } from './player-props.ts';
  import Player from './Player.svelte';

  const props: PlayerProps = $props();
</script>

<Player {...props} readBoard={readBoardIn} />
