<!-- A picture cut into tiles, which slide from square to square. -->
<script lang="ts">
  import { t } from '../../locales/boards.ts';
  import {
    BLANK,
    canSlide,
    isSolved,
    spellTiles,
    widthOf,
    type Tiles,
  } from '../../worlds/puzzle/tiles.ts';
  import { currentLook, FIRST_LOOK, hasLook, pictureIn } from './look.ts';

  const { tiles, hinted }: { tiles: Tiles; hinted?: number } = $props();
  const look = $derived.by(hasLook() ? currentLook() : () => FIRST_LOOK);
  const width = $derived(widthOf(tiles));
  const isWhole = $derived(isSolved(tiles));
  const placeOf = (square: number, unit: number): string =>
    `${(square % width) * unit}% ${Math.floor(square / width) * unit}%`;
</script>

<div class="room">
  <div
    class={['board', { whole: isWhole }]}
    style:--width={width}
    role="img"
    aria-label={t('puzzleBoard.tiles', { tiles: spellTiles(tiles) })}
  >
    <!-- It fills the hairlines that are left between the tiles. -->
    {#if isWhole}<img class="under" src={pictureIn(look)} alt="" />{/if}
    {#each tiles, tile (tile)}
      <div
        class={[
          'tile',
          { blank: tile === BLANK, free: canSlide(tiles, tile), hinted: tile === hinted },
        ]}
        data-tile={tile}
        style:translate={placeOf(tiles.indexOf(tile), 100)}
      >
        <div class="face">
          <img
            src={pictureIn(look)}
            alt=""
            draggable="false"
            style:translate={placeOf((tile || tiles.length) - 1, -100 / width)}
          />
        </div>
        {#if look.showsNumbers && !isWhole}<span>{tile}</span>{/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    container-type: size;
    display: grid;
    place-content: center;
    width: 100%;
    min-height: var(--board-min-height);
    max-height: var(--board-max-height);
    aspect-ratio: 1;
  }
  .board {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    border: 1.4cqmin solid var(--wall);
    border-radius: 3cqmin;
    background: var(--wall);
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .tile {
    position: absolute;
    width: calc(100% / var(--width));
    height: calc(100% / var(--width));
  }
  .face {
    height: 100%;
    clip-path: inset(0.35cqmin round 1.4cqmin);
    overflow: hidden;
  }
  .whole .face {
    clip-path: inset(0 round 0);
  }
  img {
    display: block;
    max-width: none;
    width: calc(100% * var(--width));
    height: calc(100% * var(--width));
    pointer-events: none;
  }
  .under {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  span {
    position: absolute;
    top: 6%;
    left: 6%;
    min-width: 1.5em;
    border-radius: 0.4em;
    background: #1d2230d9;
    color: #fff;
    font-size: calc(7cqmin - var(--width) * 0.6cqmin);
    font-weight: 700;
    line-height: 1.45;
    text-align: center;
  }
  .free {
    cursor: pointer;
  }
  .board:not(.whole) .blank {
    opacity: 0;
    pointer-events: none;
  }
  .hinted::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1.4cqmin solid var(--current);
    border-radius: 1.8cqmin;
    box-shadow: inset 0 0 0 0.6cqmin #fff;
  }
  @media (prefers-reduced-motion: no-preference) {
    .tile:not(.blank) {
      transition: translate 0.14s ease-out;
    }
    .whole .blank,
    .whole .face {
      transition:
        opacity 0.5s 0.2s,
        clip-path 0.5s 0.2s;
    }
  }
</style>
