<!-- A player's buttons, but for Present, and the dialogs that they open. -->
<script lang="ts">
  import { capitalised } from '../../core/words.ts';
  import type { Panel } from '../../storage/scenario.ts';
  import Menu from './Menu.svelte';
  import { keyList, optionsPanel, presenter, worksheets } from './parts.ts';
  import type { Playback } from './playback.svelte.ts';
  import { canPredict, startPredicting } from './predicting.ts';

  interface Props {
    playback: Playback;
    presenting: boolean;
    predicts: boolean;
    offered: readonly Panel[];
    panel: Panel;
    dialog: 'worksheets' | 'keys' | undefined;
  }

  let { playback, presenting, predicts, offered, panel, dialog = $bindable() }: Props = $props();

  const Dialog = $derived(dialog && { worksheets, keys: keyList }[dialog].current?.default);

  function togglePredict(): void {
    if (!playback.quiz) void startPredicting(playback);
    else if (playback.quiz.hasAnswers) playback.endQuiz('you turned Predict off');
    else playback.quiz = undefined;
  }
</script>

{#if playback.isSearch}
  {#if predicts && !playback.scenario.carving && !playback.hasOwn}
    <button
      type="button"
      class="control"
      title="Say which goes next, and see whether you are right"
      aria-pressed={playback.quiz !== undefined}
      disabled={!canPredict(playback)}
      onclick={togglePredict}
    >
      Predict
    </button>
  {/if}
  <div class="joined" role="group" aria-label="Show">
    {#each offered as each (each)}
      <button
        type="button"
        class="control"
        aria-pressed={panel === each}
        disabled={playback.quiz && each !== 'code'}
        onclick={() => (playback.panel = panel === each ? 'none' : each)}
      >
        {capitalised(each)}
      </button>
    {/each}
  </div>
  <Menu label="Options">
    {#snippet children(close)}
      {const Options = $derived(optionsPanel.current?.default)}
      <Options
        {playback}
        onopen={(which) => {
          close();
          dialog = which;
        }}
      />
    {/snippet}
  </Menu>
{/if}
{#if presenting}
  {const HideMenu = $derived(presenter.current?.HideMenu)}
  <HideMenu {playback} />
  <button
    type="button"
    class="control"
    aria-label="Keys"
    title="Keys (?)"
    onclick={() => (dialog = 'keys')}
  >
    ?
  </button>
{/if}
<Dialog {playback} onclose={() => (dialog = undefined)} />
