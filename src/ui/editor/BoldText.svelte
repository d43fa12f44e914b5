<!-- A message whose only tag is `b`. -->
<script lang="ts">
  import type { Text } from '../../locales/message.ts';
  import RichText from '../common/RichText.svelte';

  const { text }: { text: Text } = $props();
</script>

<RichText {text}>{#snippet b(words: string)}<b>{words}</b>{/snippet}</RichText>
