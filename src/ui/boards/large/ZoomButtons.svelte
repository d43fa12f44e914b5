<script lang="ts">
  import { t } from '../../../locales/boards.ts';
  import type { Camera } from './camera.svelte.ts';

  interface Props {
    camera: Camera;
    /** Does what this key does. */
    onkey: (key: string) => void;
  }
  const { camera, onkey }: Props = $props();
  const isWhole = $derived(camera.zoom === 1);
</script>

{#snippet button(name: string, key: string, path: string, isAtLimit: boolean, isPressed?: boolean)}
  <button
    type="button"
    class={['control', { 'at-limit': isAtLimit }]}
    aria-label={name}
    aria-pressed={isPressed}
    title={t('largeBoard.withKey', { name, key })}
    onclick={() => onkey(key)}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg>
  </button>
{/snippet}

<div role="group" aria-label={t('largeBoard.view')}>
  {@render button(t('largeBoard.zoomIn'), '+', 'M3 8h10M8 3v10', camera.zoom === camera.mostZoom)}
  {@render button(t('largeBoard.zoomOut'), '-', 'M3 8h10', isWhole)}
  {@render button(t('largeBoard.whole'), '0', 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4', isWhole)}
  {@render button(
    t('largeBoard.follow'),
    'F',
    'M8 1v3M8 12v3M1 8h3M12 8h3M4 8a4 4 0 0 0 8 0a4 4 0 0 0-8 0M8 8h0',
    false,
    camera.follows,
  )}
</div>

<style>
  div {
    --side: max(26px, 1.75em);
    display: grid;
    align-content: start;
    padding-top: calc(1.4 * var(--axis-size) - 2px);
    gap: 3px;
  }
  button {
    display: grid;
    place-content: center;
    width: var(--side);
    height: var(--side);
    padding: 0;
  }
  svg {
    width: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .at-limit svg {
    opacity: 0.3;
  }
  @media print {
    div {
      display: none;
    }
  }
</style>
