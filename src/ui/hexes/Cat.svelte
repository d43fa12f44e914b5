<!-- The cat, sitting at the origin, about as wide as a cell. -->
<script lang="ts">
  const { isTrapped = false }: { isTrapped?: boolean } = $props();
</script>

<g transform="scale(0.0108) translate(-50 -62)">
  <path class="tail outer" d="M70 92c22 0 24-18 17-28" />
  <path class="tail" d="M70 92c22 0 24-18 17-28" />
  <path class="fur" d="M34 56C22 70 22 90 30 98h40c8-8 8-28-4-42z" />
  <path class="pale" d="M42 62c-4 10-3 24 8 30 11-6 12-20 8-30z" />
  <path class="fur pale paws" d="M34 98c-2-10 14-10 14 0zM52 98c0-10 16-10 14 0z" />
  <path class="fur" d="M22 34 21 7l19 13q10-3 20 0L79 7l-1 27c8 20-8 31-28 31S14 54 22 34z" />
  <path class="pink" d="m26 16 9 7-8 6zM74 16l-9 7 8 6zM46 47h8l-4 5z" />
  <path class="stripes" d="M50 22v8M43 23l1 6M57 23l-1 6M27 76h7M66 76h7" />
  {#if isTrapped}
    <path class="line" d="m32 37 10 4-10 3M68 37l-10 4 10 3M44 58q6-6 12 0" />
  {:else}
    <ellipse cx="38" cy="41" rx="4" ry="5.2" />
    <ellipse cx="62" cy="41" rx="4" ry="5.2" />
    <path class="glint" d="M39 39h.1M63 39h.1" />
    <path class="line" d="M42 55q5 4 8-3 3 7 8 3" />
  {/if}
  <path class="line whiskers" d="M28 49l-15-2M28 53l-14 4M72 49l15-2M72 53l14 4" />
</g>

<style>
  path {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  ellipse {
    fill: #33231a;
  }
  .fur {
    fill: #f29a3e;
    stroke: #33231a;
    stroke-width: 3;
  }
  .pale {
    fill: #fff3e0;
  }
  .pink {
    fill: #d9607a;
  }
  .tail,
  .stripes,
  .line,
  .glint {
    fill: none;
    stroke: #33231a;
    stroke-width: 2.6;
  }
  .tail {
    stroke: #f29a3e;
    stroke-width: 8;
  }
  .outer {
    stroke: #33231a;
    stroke-width: 14;
  }
  .stripes {
    stroke: #b85c12;
    stroke-width: 3.4;
  }
  .glint {
    stroke: #fff;
    stroke-width: 3;
  }
  .whiskers {
    stroke-width: 1.6;
  }
</style>
