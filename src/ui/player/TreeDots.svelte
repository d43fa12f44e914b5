<!-- A crowded tree's branches as one path for each look, since an element each would slow a seek. -->
<script lang="ts" module>
  import type { Node } from '../../core/problem.ts';

  export interface Dot {
    readonly node: Node;
    readonly x: number;
    readonly y: number;
    readonly look: string;
  }
</script>

<script lang="ts">
  /** Later ones are drawn over earlier ones. */
  const LOOKS = ['dropped', 'visited', 'active', 'waiting', 'path', 'current', 'lit'];
  /** In pixels. */
  const REACH = 8;

  interface Props {
    dots: readonly Dot[];
    size: number;
    onpoint: (node: Node | undefined) => void;
    onchoose: (node: Node) => void;
  }
  const { dots, size, onpoint, onchoose }: Props = $props();

  const pathOf = (look: string): string =>
    dots
      .filter((dot) => dot.look === look)
      .map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`)
      .join('');

  function nodeAt(event: MouseEvent & { currentTarget: Element }): Node | undefined {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    let nearest: Node | undefined;
    let least = REACH;
    for (const { node, x, y } of dots) {
      const away = Math.hypot(left + x - event.clientX, top + y - event.clientY);
      if (away < least) [nearest, least] = [node, away];
    }
    return nearest;
  }
</script>

{#each LOOKS as look (look)}
  <path class={['dots', look]} d={pathOf(look)} stroke-width={size} />
{/each}
<rect
  width="100%"
  height="100%"
  role="presentation"
  onpointermove={(event) => event.pointerType !== 'touch' && onpoint(nodeAt(event))}
  onpointerleave={() => onpoint(undefined)}
  onclick={(event) => {
    const node = nodeAt(event);
    if (node !== undefined) onchoose(node);
  }}
/>

<style>
  rect {
    fill: transparent;
    cursor: pointer;
  }
  path {
    stroke: var(--curve);
    stroke-linecap: square;
  }
  .dropped {
    stroke: var(--line-strong);
  }
  .visited {
    stroke: var(--visited-far);
  }
  .path,
  .current {
    stroke: var(--current);
  }
  .lit {
    stroke: var(--pointed);
  }
  .current,
  .lit {
    stroke-width: 8;
    stroke-linecap: round;
  }
</style>
