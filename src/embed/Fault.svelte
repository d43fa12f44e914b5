<script lang="ts">
  const { error }: { error: unknown } = $props();
</script>

<p role="alert">
  <b>Mazewalk cannot show this board:</b>
  {error instanceof Error ? error.message : error}
</p>

<style>
  p {
    margin: 0;
    padding: 0.8em 1.1em;
    border: 1px solid var(--current);
    border-radius: 1em;
    background: var(--current-wash);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
