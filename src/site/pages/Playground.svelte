<script lang="ts">
  import { t } from '../../locales/site.ts';
  import Editor from '../../ui/editor/Editor.svelte';
  import Shell from './Shell.svelte';
</script>

<Shell title={t('playgroundPage.title')} description={t('playgroundPage.description')}>
  <main id="content">
    <h1>{t('playgroundPage.title')}</h1>
    <Editor />
  </main>
</Shell>

<style>
  main {
    max-width: 110rem;
    margin: 0 auto;
    padding: 0.5rem clamp(0.5rem, 1.6vw, 1.75rem);
  }
  /* The header already names the page, and the board needs the room. */
  h1 {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
