<script lang="ts">
  import { t } from '../../../locales/editor.ts';
  import { currentMazeTools } from './maze-tools.svelte.ts';
  import { COSTS } from './costs.ts';

  const tools = currentMazeTools();
</script>

<select
  class="control"
  aria-label={t('mazeEditor.costToPaint')}
  autocomplete="off"
  bind:value={tools.cost}
  onchange={() => (tools.tool = 'cost')}
>
  {#each COSTS as cost (cost)}<option value={cost}>×{cost}</option>{/each}
</select>
