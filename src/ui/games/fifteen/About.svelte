<script lang="ts">
  import Modal from '../../common/Modal.svelte';
  import { Notices } from '../../common/notices.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Modal title="About" notices={new Notices()} {onclose}>
  <p>
    Slide the tiles into order, with the gap last. Click a tile beside the gap, swipe, or press an
    arrow key. Ctrl+Z undoes a move.
  </p>
  <p>
    Choose a picture of your own, drop one here, or paste one. It never leaves this browser, so a
    link carries only the shuffle.
  </p>
  <p>
    <b>Solve</b>, or Shift+W, searches with IDA*. It, <b>Hint</b> and <b>Watch a search</b> mark the game
    as assisted, and such a game sets no best score.
  </p>
</Modal>

<style>
  p {
    margin: 0;
  }
</style>
