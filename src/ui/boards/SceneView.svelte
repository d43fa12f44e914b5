<!-- Draws any scene. The children are drawn over it, in its units. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { svgAttributes } from '../../timeline/scene/attributes.ts';
  import type { Theme } from '../../timeline/scene/colours.ts';
  import { viewBox, type Bitmap, type Scene, type Shape } from '../../timeline/scene/scene-data.ts';
  import { paintBitmap } from './canvas.ts';
  import { reuseUnchanged } from './reuse-unchanged.ts';

  interface Props extends SVGAttributes<SVGSVGElement> {
    scene: Scene;
    /** Fixed colours, in place of the page's. */
    theme?: Theme;
  }
  const { scene, theme, children, ...rest }: Props = $props();

  let last: readonly Shape[] = [];
  const shapes = $derived((last = reuseUnchanged(last, scene.shapes)));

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
      {#if shape.children}
        <svelte:element
          this={shape.tag}
          {...svgAttributes(shape.attributes, theme)}
          style={poseOf(shape)}
        >
          {@render draw(shape.children)}
        </svelte:element>
      {:else if shape.bitmap}
        <image {...shape.attributes} {@attach (image: Element) => show(image, shape.bitmap!)} />
      {:else}
        <svelte:element this={shape.tag} {...svgAttributes(shape.attributes, theme)}>
          {shape.text}
        </svelte:element>
      {/if}
    {/each}
  {/snippet}
  {@render draw(shapes)}
  {@render children?.()}
</svg>

<style>
  svg :global(.walker) {
    transition: transform var(--step-motion) ease-out;
  }
</style>
