<!-- Draws any scene. The children are drawn over it, in its units. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import {
    svgAttributes,
    viewBox,
    type Bitmap,
    type Scene,
    type Shape,
  } from '../../timeline/scene/scene-data.ts';
  import type { Theme } from '../../timeline/scene/colours.ts';
  import { paintBitmap } from './canvas.ts';
  import { reuseUnchanged } from './reuse-unchanged.ts';

  interface Props extends SVGAttributes<SVGSVGElement> {
    scene: Scene;
    /** Fixed colours, in place of the page's. */
    theme?: Theme;
  }
  const { scene, theme, children, ...rest }: Props = $props();

  let last: readonly Shape[] = [];
  const shapes = $derived.by(() => (last = reuseUnchanged(last, scene.shapes)));
  const attributesOf = (shape: Shape): object => svgAttributes(shape.attributes, theme);

  function show(image: Element, bitmap: Bitmap): void {
    const canvas = document.createElement('canvas');
    paintBitmap(canvas, bitmap, image);
    image.setAttribute('href', canvas.toDataURL());
  }

  /** Not every browser animates the attribute, so a pose is a style too. */
  function poseOf({ attributes: { transform } }: Shape): string | undefined {
    return String(transform).startsWith('matrix') ? `transform: ${transform}` : undefined;
  }
</script>

<svg viewBox={viewBox(scene.view)} aria-hidden={rest.role ? undefined : true} {...rest}>
  {#snippet draw(list: readonly Shape[])}
    {#each list as shape (shape.key)}
      <!-- The commonest tags are spelt out, since Svelte makes those faster. -->
      {#if shape.tag === 'g'}
        <g {...attributesOf(shape)} style={poseOf(shape)}>{@render draw(shape.children!)}</g>
      {:else if shape.tag === 'rect'}
        <rect {...attributesOf(shape)} />
      {:else if shape.tag === 'text' && !shape.children}
        <text {...attributesOf(shape)}>{shape.text}</text>
      {:else if shape.bitmap}
        <image {...shape.attributes} {@attach (image: Element) => show(image, shape.bitmap!)} />
      {:else}
        <svelte:element this={shape.tag} {...attributesOf(shape)}>
          {#if shape.children}{@render draw(shape.children)}{:else}{shape.text}{/if}
        </svelte:element>
      {/if}
    {/each}
  {/snippet}
  {@render draw(shapes)}
  {@render children?.()}
</svg>

<style>
  /* The box of a board that one scene fills. */
  :global(.scene-box) {
    position: relative;
    width: 100%;
    min-height: var(--board-min-height, 11em);
    max-height: var(--board-max-height);
    aspect-ratio: var(--ratio);
    user-select: none;
  }
  :global(.scene-box > svg) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  :global(.board g.walker) {
    transition: transform var(--step-motion) ease-out;
  }
</style>
