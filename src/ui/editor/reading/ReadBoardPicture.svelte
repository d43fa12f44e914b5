<!-- A board from a file, with no more detail than the picture can show. -->
<script lang="ts" module>
  let lastTurn = Promise.resolve();

  /** The pictures of a question are first drawn in a frame each, since together they would hold up the page. */
  const nextTurn = (): Promise<void> =>
    (lastTurn = lastTurn.then(() => new Promise((go) => requestAnimationFrame(() => go()))));
</script>

<script lang="ts">
  import type { World } from '../../../worlds/world.ts';
  import BoardPicture from '../../boards/BoardPicture.svelte';
  import { editorOf } from '../definitions.ts';

  const props: { board: World } = $props();
  const board = $derived(props.board);
  const picture = $derived(editorOf(board.kind)?.reduced?.(board) ?? board);
</script>

{#await nextTurn() then}<BoardPicture board={picture} />{/await}
