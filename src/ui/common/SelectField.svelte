<script lang="ts" generics="Choice extends string | number">
  import type { HTMLSelectAttributes } from 'svelte/elements';

  interface Props extends HTMLSelectAttributes {
    label: string;
    choices: readonly Choice[];
    nameOf: (choice: Choice) => string;
  }
  const { label, choices, nameOf, value, ...rest }: Props = $props();
</script>

<label class="field">
  {label}
  <select class="control" autocomplete="off" {value} {...rest}>
    {#each choices as choice (choice)}<option value={choice}>{nameOf(choice)}</option>{/each}
  </select>
</label>
