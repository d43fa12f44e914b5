<!-- Turns a click or a swipe on the tray into the tile to slide. -->
<script lang="ts">
  import { tileGoing } from '../../../games/fifteen/rules.ts';
  import { t } from '../../../locales/games.ts';
  import type { Point } from '../../../worlds/cell-names.ts';
  import { isSolved } from '../../../worlds/puzzle/tiles.ts';
  import Tray from '../../puzzles/Tray.svelte';
  import { swipeFrom } from '../gestures.ts';
  import type { FifteenSession } from './fifteen-session.svelte.ts';

  const { session }: { session: FifteenSession } = $props();
  const { tiles } = $derived(session.game);
  /** Where a press began and on what tile, until it has slid one. */
  let press: (Point & { tile: number }) | undefined;

  function onpointerdown(event: PointerEvent & { currentTarget: Element }): void {
    if (!event.isPrimary || event.button !== 0) return;
    const tile = (event.target as Element).closest<HTMLElement>('[data-tile]')?.dataset.tile;
    press = { x: event.clientX, y: event.clientY, tile: Number(tile) };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    const direction = press && event.isPrimary && swipeFrom(press, event);
    if (!direction) return;
    press = undefined;
    session.slide(tileGoing(tiles, direction));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={{ playing: !isSolved(tiles) }}
  role="application"
  tabindex="0"
  aria-label={t('fifteenGame.board')}
  {onpointerdown}
  {onpointermove}
  onpointerup={() => session.slide(press?.tile)}
  onlostpointercapture={() => (press = undefined)}
>
  {#key session.game.first}<Tray {tiles} hinted={session.hint?.slides[0]} />{/key}
</div>

<style>
  div {
    border-radius: 1em;
  }
  .playing {
    touch-action: none;
  }
</style>
