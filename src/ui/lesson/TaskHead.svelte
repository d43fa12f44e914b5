<!-- What kind of task this is, whether it is done, and what it asks. -->
<script lang="ts">
  import { t } from '../../locales/lesson.ts';
  import type { Task } from './context.ts';
  import Phrase from './Phrase.svelte';
  import Tick from './Tick.svelte';

  const { task, text }: { task: Task; text: string } = $props();
</script>

<p id="{task.anchor}-task">
  <span>
    <Tick share={Number(task.isDone)} label={task.isDone ? t('task.done') : undefined} />
    {t(`task.${task.kind}`)}
  </span>
  <Phrase {text} />
</p>

<style>
  p {
    margin: 0;
    font-size: 1.1875rem;
    font-weight: 600;
    line-height: 1.35;
  }
  span {
    display: block;
    margin-bottom: 0.15em;
    color: var(--muted);
    font-size: 0.8em;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
</style>
