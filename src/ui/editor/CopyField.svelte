<!-- A line of text to take away, with the button that copies it. -->
<script lang="ts" module>
  /** Longer links are cut short by some mail and chat programs. */
  export const LONGEST_LINK = 8000;
</script>

<script lang="ts">
  import { msg, t } from '../../locales/editor.ts';
  import type { Notices } from '../common/notices.svelte.ts';

  type Props = { kind: 'link' | 'iframe' | 'element' | 'fence'; text: string; notices: Notices };
  const { kind, text, notices }: Props = $props();

  /** Any longer, and a text box is slow to open. */
  const LONGEST_SHOWN = 100_000;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notices.say(msg('copyField.copied', { kind }));
    } catch {
      notices.warn(msg('copyField.refused', { kind }));
    }
  }

  const onfocus = ({ target }: Event): void => (target as HTMLInputElement).select();
</script>

<div class="row">
  {#if text.length <= LONGEST_SHOWN}
    <label class="field">
      {t('copyField.label', { kind })}
      {#if text.includes('\n')}<textarea rows="2" class="control" readonly value={text} {onfocus}
        ></textarea>{:else}<input class="control" readonly value={text} {onfocus} />{/if}
    </label>
  {/if}
  <button type="button" class={['control', { strong: kind === 'link' }]} onclick={copy}>
    {t('copyField.copy', { kind })}
  </button>
</div>

<style>
  button {
    min-width: 8em;
  }
  .field textarea {
    height: 3.09em;
    padding-block: 0.25em;
    font-size: 0.8em;
    overflow: hidden;
    resize: none;
  }
</style>
