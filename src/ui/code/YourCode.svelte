<!-- The student's program: either its editor, or the steps of its last run. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { msg, t } from '../../locales/code.ts';
  import { endingMessage } from '../../programs/ending.ts';
  import type { ProgramView } from '../../storage/program-view.ts';
  import Button from '../common/Button.svelte';
  import Notice from '../common/Notice.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import { ignoreRepeatedPresses } from '../player/repeated-presses.ts';
  import ProgramPlayer from '../program/ProgramPlayer.svelte';
  import { BrowserSandbox } from '../sandbox/browser-sandbox.svelte.ts';
  import SandboxProgress from '../sandbox/SandboxProgress.svelte';
  import { carryRun, takeCarriedRun } from './carried-run.ts';
  import CodeEditor from './CodeEditor.svelte';
  import { likelyLanguage } from './likely-language.ts';
  import { ProgramRunner } from './program-runner.svelte.ts';
  import { ProgramStore } from './program-store.svelte.ts';
  import ProgramTools from './ProgramTools.svelte';
  import ShareProgramDialog from './ShareProgramDialog.svelte';

  const notices = new Notices();
  const store = new ProgramStore(notices);
  const sandbox = new BrowserSandbox();
  const runner = new ProgramRunner(sandbox);

  const run = $derived(runner.runOf(store.program));
  const hasSteps = $derived(Boolean(run?.execution.steps.length));
  let wantsSteps = $state(false);
  const showsSteps = $derived(wantsSteps && hasSteps);
  /** Where the player stands, so that it opens there again after a look at the code. */
  let view: ProgramView | undefined = $state.raw();
  let isSharing = $state(false);
  let editor: CodeEditor | undefined = $state();
  let page: HTMLElement;

  const ending = $derived(run?.execution.ending);
  const status = $derived.by(() => {
    if (!ending || showsSteps) return runner.failure;
    const [chosen, likely] = [store.program.language, likelyLanguage(store.program)];
    if (ending.kind === 'error' && !hasSteps && likely !== chosen) {
      const names = {
        chosen: msg(`programLanguage.${chosen}`),
        likely: msg(`programLanguage.${likely}`),
      };
      return [msg('yourCode.otherLanguage', names), endingMessage(ending)];
    }
    if (ending.kind !== 'finished') return endingMessage(ending);
    return hasSteps ? undefined : msg('yourCode.nothingRan');
  });

  async function start(): Promise<void> {
    store.clearNews();
    store.correctLanguage();
    await runTo(store.link?.view);
  }

  async function runTo(place: ProgramView | undefined): Promise<void> {
    wantsSteps = false;
    const made = await runner.run(store.program, place?.hints);
    if (!made) return;
    view = place;
    if (made === run) await showSteps();
    else runner.failure = msg('yourCode.editedMeanwhile');
  }

  async function showSteps(): Promise<void> {
    wantsSteps = hasSteps;
    if (hasSteps) store.clearNews();
    await tick();
    if (!showsSteps || document.querySelector('dialog')) return;
    page.querySelector<HTMLElement>('.player')!.focus({ preventScroll: true });
    // Where the player is taller than the window, the header gives up its room.
    page.scrollIntoView({ block: 'nearest' });
  }

  async function showCode(): Promise<void> {
    wantsSteps = false;
    await tick();
    // On a phone, the focus would cover the code with the keyboard.
    if (!matchMedia('(pointer: coarse)').matches) editor?.focus();
  }

  function stop(): void {
    runner.stop();
    page.querySelector<HTMLElement>('.run')!.focus();
  }

  /** A run belongs to one program, so a link never opens as if it had been run. */
  $effect.pre(() => {
    void store.opened;
    untrack(() => runner.reset());
    wantsSteps = isSharing = false;
  });

  onMount(() => {
    store.follow();
    const carried = takeCarriedRun(store.program);
    // Opening the program resets the runner, so that must come first.
    if (carried) void tick().then(() => runTo(carried.view));
    return () => runner.reset();
  });
</script>

<svelte:window onhashchange={() => store.follow()} onpagehide={() => store.recent.flush()} />
<svelte:document
  onclick={(click) => showsSteps && carryRun(click, store.program, view)}
  onvisibilitychange={() => store.recent.flush()}
/>

<div class={['your-code', { editing: !showsSteps }]} bind:this={page}>
  <div class="toolbar not-printed" {@attach ignoreRepeatedPresses(() => runner.phase)}>
    <div class="row">
      <Button label={t('yourCode.run')} class="run strong" onclick={start} />
      <Button label={t('yourCode.stop')} disabled={runner.phase === 'idle'} onclick={stop} />
      <div class="joined" role="group" aria-label={t('yourCode.show')}>
        <Button label={t('yourCode.editor')} aria-pressed={!showsSteps} onclick={showCode} />
        <Button
          label={t('yourCode.steps')}
          aria-pressed={showsSteps}
          disabled={!hasSteps}
          onclick={showSteps}
        />
      </div>
      <Button label={t('yourCode.share')} onclick={() => (isSharing = true)} />
    </div>
    <ProgramTools {store} {notices} hidden={showsSteps} />
  </div>

  {#if store.link && !showsSteps}
    <div class="from-link not-printed">
      <p>{t('yourCode.fromLink', { hasStep: Boolean(store.link.view?.step) })}</p>
      <Button label={t('yourCode.backToOwn')} onclick={() => store.backToOwn()} />
    </div>
  {/if}
  <div class="status not-printed" hidden={showsSteps}>
    <p role="status">
      {#if runner.phase === 'reading'}
        <b>{t('yourCode.reading')}</b>
      {:else if status}
        <b>{t(status)}</b>
      {:else if store.news}{t(store.news)}{/if}
    </p>
    <SandboxProgress {sandbox} />
    {#if sandbox.status === 'running'}
      <p class="muted">{t('yourCode.running')}</p>
    {:else if runner.phase === 'idle' && !sandbox.failed && !status && !store.news && !store.link}
      <p class="muted">{t('yourCode.invitation')}</p>
    {/if}
  </div>

  <!-- It stays while the steps are shown, with its cursor and its undo history. -->
  <div class="editor" hidden={showsSteps}>
    {#key store.opened}
      <CodeEditor
        bind:this={editor}
        bind:source={() => store.program.source, (source) => store.edit(source)}
        language={store.program.language}
        label={t('yourCode.editorLabel')}
        errorLine={showsSteps || ending?.kind === 'finished' ? undefined : ending?.line}
        onrun={start}
      />
    {/key}
  </div>
  {#if run && showsSteps}
    <ProgramPlayer {...run} start={view} onchange={(moved) => (view = moved)} />
  {/if}
</div>

{#if isSharing}
  <ShareProgramDialog
    program={store.program}
    view={showsSteps ? view : store.link?.view}
    onclose={() => (isSharing = false)}
  />
{/if}
<Notice {notices} />

<style>
  .your-code {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    scroll-margin-top: 0.3rem;
  }
  .editing {
    height: calc(100dvh - 4.35rem);
    min-height: 24rem;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.4rem 1.5rem;
    font-size: 0.95rem;
  }
  .joined {
    margin-inline: 0.6em;
  }
  p {
    margin: 0;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  .status {
    flex: none;
    min-height: 1.4rem;
    max-height: 30dvh;
    overflow-y: auto;
    padding-inline: 0.3rem;
  }
  .from-link {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    padding: 0.4em 0.7em;
    border-radius: 0.7em;
    background: var(--wash);
    font-size: 0.95rem;
  }
  .editor {
    --editor-height: 100%;
    flex: 1;
    min-height: 0;
  }
  @media (width < 30rem) {
    .toolbar > :global(.row) {
      flex: 1 0 100%;
      flex-wrap: wrap;
    }
    /* Its longer words keep to one row. */
    .toolbar:lang(ru) > :global(.row) {
      --control-padding: 0.3em;
      gap: 0.2em;
      font-size: 0.84rem;
    }
    .toolbar .joined {
      margin-inline: auto;
    }
    .toolbar:not(:lang(ru)) .joined {
      --control-padding: 0.5em;
    }
  }
  @media print {
    .your-code {
      display: block;
      height: auto;
    }
  }
</style>
