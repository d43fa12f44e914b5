<script lang="ts">
  import { t } from '../../locales/pages.ts';
  import Editor from '../../ui/editor/Editor.svelte';
  import ToolPage from './ToolPage.svelte';
</script>

<ToolPage title={t('playgroundPage.title')} description={t('playgroundPage.description')}>
  <Editor />
</ToolPage>
