<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { label, class: classes, ...rest }: { label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class={['control', classes]} {...rest}>{label}</button>
