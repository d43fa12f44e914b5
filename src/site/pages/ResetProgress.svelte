<!-- Forgets the progress in one lesson, or in all, and then offers to bring it back. -->
<script lang="ts">
  import { t } from '../../locales/site.ts';
  import { progress } from '../../ui/lesson/progress.svelte.ts';

  const { slug, hasProgress }: { slug?: string; hasProgress: boolean } = $props();
  let undo: (() => void) | undefined = $state();

  function onclick(): void {
    if (hasProgress) undo = progress.reset(slug);
    else undo?.();
  }
</script>

<button
  type="button"
  class="control not-printed"
  aria-live="polite"
  style:visibility={hasProgress || undo ? undefined : 'hidden'}
  {onclick}
>
  {t(hasProgress || !undo ? 'lessonProgress.reset' : 'lessonProgress.undoReset')}
</button>

<style>
  button {
    flex: none;
    width: 9.2em;
    padding: 0;
    font-size: 0.9rem;
  }
</style>
