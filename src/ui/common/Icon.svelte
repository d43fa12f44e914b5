<!-- The icons of the player's controls and the header. -->
<script lang="ts" module>
  const PATHS = {
    first: 'M7 6v12M17 6l-6 6 6 6',
    back: 'M15 6l-6 6 6 6',
    play: 'M7 4.5v15L19.5 12z',
    pause: 'M6 5h3.5v14H6zM14.5 5H18v14h-3.5z',
    forward: 'M9 6l6 6-6 6',
    last: 'M17 6v12M7 6l6 6-6 6',
    moon: 'M11 3.5A8.7 8.7 0 1 0 20.5 13 6.8 6.8 0 0 1 11 3.5z',
    sun: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 19l-1.4-1.4M5 19l1.4-1.4M19 5l-1.4 1.4',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
