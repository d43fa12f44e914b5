<script lang="ts">
  import { withFile } from './files.ts';
  import type { Notices } from './notices.svelte.ts';

  interface Props {
    label: string;
    notices: Notices;
    accept?: string;
    /** Refuses a file before it is read. */
    check?: (file: File) => void;
    onfile: (bytes: Uint8Array, file: File) => void | Promise<void>;
  }
  const { label, notices, accept, check, onfile }: Props = $props();
  let input: HTMLInputElement;

  function read(): void {
    const file = input.files?.[0];
    if (file) void withFile(file, notices, (bytes) => onfile(bytes, file), check);
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  }
</script>

<button type="button" class="control" onclick={() => input.click()}>{label}</button>
<input type="file" hidden {accept} bind:this={input} onchange={read} />
