<script lang="ts">
  import Start from '@lucide/svelte/icons/circle-dot';
  import Goal from '@lucide/svelte/icons/diamond';
  import Erase from '@lucide/svelte/icons/eraser';
  import Inspect from '@lucide/svelte/icons/mouse-pointer-2';
  import Redo from '@lucide/svelte/icons/redo-2';
  import type { Snippet } from 'svelte';
  import { t } from '../../locales/editor.ts';
  import { shortcutKey } from '../common/shortcut-key.ts';
  import { holdsTypedText } from '../common/typed-value.ts';
  import { editorOf } from './definitions.ts';
  import type { EditorDefinition, Tool } from './editor-definition.ts';
  import type { Playground } from './playground.svelte.ts';

  const COMMON_TOOLS: EditorDefinition['tools'] = [
    { tool: 'erase', Icon: Erase },
    { tool: 'start', Icon: Start },
    { tool: 'goal', Icon: Goal },
    { tool: 'inspect', Icon: Inspect },
  ];

  interface Props {
    playground: Playground;
    tools?: { tool: Tool };
    /** Called when a tool is pressed, even the one in use. */
    onchoose: () => void;
    children: Snippet;
  }
  const { playground, tools, onchoose, children }: Props = $props();
  const ownTools = $derived(editorOf(playground.board.kind)?.tools ?? []);

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isTyping = target.closest('dialog') || holdsTypedText(target);
    const key = shortcutKey(event).toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) playground.redo();
    else playground.undo();
  }
</script>

<svelte:window {onkeydown} />

{#snippet historyButton(action: 'undo' | 'redo', isPossible: boolean)}
  <button
    type="button"
    class={['control', { spent: !isPossible }]}
    aria-label={t(`playground.${action}`)}
    title={t(`playground.${action}Tip`)}
    onclick={() => playground[action]()}
  >
    <!-- Messages and lessons say "Press Undo", so that button has the word. -->
    {#if action === 'undo'}<span>{t('playground.undo')}</span>{:else}<Redo size="1.25em" />{/if}
  </button>
{/snippet}

<div class="toolbar">
  {#if tools}
    <div class="tools" role="group" aria-label={t('playground.tools')}>
      {#each [...ownTools, ...COMMON_TOOLS] as { tool, Icon, Setting } (tool)}
        <button
          type="button"
          class="control"
          aria-pressed={tools.tool === tool}
          onclick={() => {
            tools.tool = tool;
            onchoose();
          }}
        >
          <Icon size="1.15em" />{t(`tool.${tool}`)}
        </button>
        <Setting />
      {/each}
    </div>
  {/if}
  <div>
    {@render historyButton('undo', playground.history.canUndo)}
    {@render historyButton('redo', playground.history.canRedo)}
  </div>
  <div class="end">{@render children()}</div>
</div>

<style>
  .toolbar {
    flex-wrap: wrap;
    gap: 0.35em 1em;
  }
  div {
    display: flex;
    gap: 0.3em;
  }
  .end {
    margin-left: auto;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    padding-inline: 0.6em;
  }
  .tools > :global(select) {
    /* As tall as the buttons, though on a touch screen its text is larger. */
    height: auto;
    padding-inline: 0.3em 0;
  }
  .spent span {
    color: var(--muted);
  }
  .spent > :global(svg) {
    opacity: 0.3;
  }
  /* With icons, its longer words would take a second row, and push the player's controls off the screen. */
  .tools:lang(ru) button > :global(svg) {
    display: none;
  }
  @media (width < 44rem) {
    .toolbar {
      --control-padding: 0.5em;
      column-gap: 0.3em;
    }
    /* Its longer words keep to the same two rows. */
    .toolbar:lang(ru) {
      --control-padding: 0.4em;
      font-size: 0.88em;
    }
    .tools {
      gap: 0.15em;
      width: 100%;
      font-size: 0.92em;
    }
    .tools button {
      flex: auto;
      padding: 0;
    }
    .tools:lang(ru) button {
      font-weight: 400;
      letter-spacing: -0.02em;
    }
    .tools button > :global(svg) {
      display: none;
    }
  }
</style>
