<script lang="ts">
  import { t } from '../../locales/pages.ts';
  import YourCode from '../../ui/code/YourCode.svelte';
  import ToolPage from './ToolPage.svelte';
</script>

<ToolPage title={t('codePage.title')} description={t('codePage.description')}>
  <YourCode />
</ToolPage>
