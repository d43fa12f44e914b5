<!-- A cell named in the prose, which follows the reader's choice of names as the boards do. -->
<script lang="ts">
  import { cellName, parseCellName } from '../../worlds/cell-names.ts';
  import { preferences } from '../preferences.svelte.ts';

  const { name }: { name: string } = $props();
</script>

<b translate="no">{cellName(parseCellName(name)!, preferences.current.naming)}</b>
