<script lang="ts">
  import { t } from '../../locales/lesson.ts';
  import Phrase from './Phrase.svelte';

  const { aims }: { aims: string[] } = $props();
</script>

<div class="aims boxed">
  <b>{t('aims.heading')}</b>
  <ul>
    {#each aims as text, i (i)}<li><Phrase {text} /></li>{/each}
  </ul>
</div>

<style>
  .aims {
    padding: 0.6rem 1rem;
    border-radius: 0.8rem;
    line-height: 1.4;
    break-inside: avoid;
  }
  b,
  ul {
    font-size: 1rem;
  }
  ul {
    margin: 0.1em 0 0;
    padding-left: 1.2em;
  }
</style>
