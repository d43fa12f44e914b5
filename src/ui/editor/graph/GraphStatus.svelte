<script lang="ts">
  import { t } from '../../../locales/editor.ts';
  import Button from '../../common/Button.svelte';
  import { currentGraphTools } from './graph-tools.svelte.ts';

  const tools = currentGraphTools();
  const showFields = (): void => document.querySelector<HTMLElement>('.selected input')?.focus();
</script>

<span class="hint">
  {#if tools.playground.reachable}<b>{t('playground.noPath')}</b>{/if}
  {t(`graphHint.${tools.tool}`)}
</span>
{#if tools.selected.link || tools.selected.node !== undefined}
  <Button label={t('graphEditor.editSelected')} class="to-panel" onclick={showFields} />
{/if}
