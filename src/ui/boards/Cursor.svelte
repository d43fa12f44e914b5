<!-- The keyboard's way into a board, and the caption of the place that is pointed at. -->
<script lang="ts">
  interface Props {
    label: string;
    caption: string;
    /** Says whether it had a use for the key. */
    onkey: (event: KeyboardEvent) => boolean;
    onfocus: (isIn: boolean) => void;
    hasKeys?: boolean;
  }
  let { label, caption, onkey, onfocus, hasKeys = $bindable(false) }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (!(event.altKey || event.ctrlKey || event.metaKey) && onkey(event)) event.preventDefault();
  }
</script>

<!-- It takes no clicks, so that a click on the board leaves the arrow keys stepping. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  tabindex="0"
  aria-label={label}
  {onkeydown}
  onfocus={() => onfocus((hasKeys = true))}
  onblur={() => onfocus((hasKeys = false))}
></div>
<p class="caption" aria-live={hasKeys ? 'polite' : 'off'}>{caption}</p>

<style>
  div {
    position: absolute;
    inset: 0;
    outline-offset: 3px;
    pointer-events: none;
  }
  p {
    position: absolute;
    top: var(--caption-top, calc(100% + 3px));
    left: 50%;
    z-index: 3;
    width: max-content;
    max-width: max(var(--caption-width, 100%), 18em);
    margin: 0;
    padding: 0.1em 0.7em;
    border-radius: 0.8em;
    background: var(--pointed);
    color: var(--on-strong);
    font-size: 0.85em;
    font-weight: 600;
    translate: -50%;
    pointer-events: none;
  }
  p:empty {
    padding: 0;
  }
</style>
