<!-- While this exists, the browser prints its children in place of the page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  /** The margins are those that sheets are laid out for. A dialog or a presentation is hidden with the page. */
  const IN_PLACE_OF_PAGE = `
  @page { margin: 12mm }
  @media print {
    html, body {
      display: block !important;
      width: auto !important;
      max-width: none !important;
      height: auto !important;
      margin: 0 !important;
      padding: 0 !important;
      overflow: visible !important;
      background: none !important;
    }
    body > :not([data-printout]) { display: none !important }
  }`;

  /** Has the browser print this element and nothing else, until the returned function is called. */
  function replacePageInPrint(element: HTMLElement): () => void {
    const root = element.getRootNode();
    const holder = document.createElement('div');
    holder.dataset.printout = '';
    holder.style.display = 'contents';
    if (root instanceof ShadowRoot)
      holder.attachShadow({ mode: 'open' }).adoptedStyleSheets = [...root.adoptedStyleSheets];
    (holder.shadowRoot ?? holder).append(element);
    holder.append(
      Object.assign(document.createElement('style'), { textContent: IN_PLACE_OF_PAGE }),
    );
    document.body.append(holder);
    return () => holder.remove();
  }
</script>

<div hidden>
  <div class="printout mazewalk on-paper" {@attach replacePageInPrint}>
    {@render children()}
  </div>
</div>

<style>
  @media screen {
    .printout {
      display: none;
    }
  }
</style>
