<!-- Makes worksheets and answer keys from a player's scenario, and prints them. -->
<script lang="ts" module>
  /** These last while the page is open, and serve every player on it. */
  let typedSite: string | undefined = $state();
  let count = $state(1);
  let seed = $state(1);
</script>

<script lang="ts">
  import { flushSync, tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { InputError } from '../../core/input-error.ts';
  import { MAX_SEED } from '../../core/random.ts';
  import { capitalised, counted } from '../../core/words.ts';
  import { BAND, MOST_SHEETS, type Exercise } from '../../assessment/worksheet.ts';
  import { fitted } from '../../solvers/config.ts';
  import { isLocal } from '../common/is-local.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import NumberField from '../common/NumberField.svelte';
  import { currentSite } from '../common/site.ts';
  import { typedValue } from '../common/typed-value.ts';
  import type { Playback } from '../player/playback.svelte.ts';
  import { preferences } from '../preferences.svelte.ts';
  import { playgroundOn } from './address.ts';
  import { deal, type Dealing } from './dealer.ts';
  import { assertPrintable } from './figure.ts';
  import Keys from './Keys.svelte';
  import { compose } from './paper.ts';
  import Preview from './Preview.svelte';
  import Printout from './Printout.svelte';
  import Sheet from './Sheet.svelte';

  const { playback, onclose }: { playback: Playback; onclose: () => void } = $props();
  const notices = new Notices();
  const { board, carving, ...scenario } = untrack(() => playback.scenario);
  const configs = scenario.configs.map(({ solver, options }) => ({
    solver,
    options: fitted(options, board),
  }));

  const home = currentSite();

  let prints: 'both' | 'sheets' | 'keys' = $state('both');
  let qr: 'key' | 'both' | 'none' = $state(home ? 'key' : 'none');
  let found: Exercise[] | undefined = $state.raw();
  /** While it looks for more: how many it has so far. */
  let progress: number | undefined = $state();

  function orRefusal<T>(make: () => T): T | InputError {
    try {
      return make();
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  const tooLarge = orRefusal(() => assertPrintable(board));
  const site = $derived(home && (typedSite ?? home));
  const playground = $derived(site ? playgroundOn(site) : undefined);
  const made = $derived(
    tooLarge ??
      (found &&
        orRefusal(() =>
          compose(found!, configs, {
            naming: preferences.current.naming,
            playground: playground?.href ?? '',
            hasQrOnSheet: qr === 'both',
          }),
        )),
  );
  const paper = $derived(made instanceof InputError ? undefined : made || undefined);

  let dealing: Dealing | undefined;
  $effect(() => {
    if (tooLarge) return;
    progress = 0;
    dealing = deal({ board, configs }, seed, count, {
      onProgress: (soFar) => (progress = soFar),
      onDone: (all) => ([found, progress] = [all, undefined]),
    });
    return dealing.cancel;
  });

  const typedAddress = typedValue({
    current: () => site ?? '',
    accept: (text) =>
      notices.attempt(() => {
        playgroundOn(text);
        typedSite = text;
        notices.retract();
      }),
  });

  /** A press on Print waits for the sheets that are still being made. */
  let isPrintWanted = $state(false);
  $effect(() => {
    if (!isPrintWanted || progress !== undefined) return;
    isPrintWanted = false;
    if (paper) void tick().then(() => print());
  });

  /** Sheets are drawn only to be printed. They stay, since some phones say that printing is over too soon. */
  let hasPrinted = $state(false);
  /** The browser's own Print command does not wait. */
  function onbeforeprint(): void {
    if (progress !== undefined) dealing?.finish();
    flushSync(() => (hasPrinted = true));
  }
  // In an effect, so that it comes after the fields, which apply their text then.
  $effect(() => on(window, 'beforeprint', onbeforeprint));
</script>

<Modal title="Worksheets" {notices} {onclose} --modal-width={tooLarge ? '36rem' : '66rem'}>
  {#if tooLarge}
    <p role="alert">{capitalised(tooLarge.message)}</p>
  {:else}
    <div class="halves">
      <div class="settings">
        <div class="row">
          <NumberField
            label="Different sheets"
            value={count}
            min={1}
            max={MOST_SHEETS}
            {notices}
            onchange={(value) => {
              count = value;
              notices.retract();
            }}
          />
          <NumberField
            label="Seed"
            value={seed}
            min={0}
            max={MAX_SEED}
            {notices}
            onchange={(value) => {
              seed = value;
              notices.retract();
            }}
          />
        </div>
        <p class="news" role="status">
          {#if progress !== undefined}Making sheets: {progress} of {count}.
          {:else if found && found.length < count}
            <b>
              Only {counted(found.length, 'different sheet')} of like difficulty could be made from this
              board.
            </b> A larger or more open board, or fewer solvers, gives more.
          {:else if count > 1}
            Sheet 1 is this board. On the others, visits and route length are within about {BAND.share *
              100}% of it. The same seed gives the same sheets.
          {:else}
            {carving
              ? 'The sheet asks for a search of the carved maze.'
              : 'The sheet is this board.'} Ask for up to {MOST_SHEETS}, and each student gets a
            different one.
          {/if}
        </p>
        <div class="row">
          <label class="field">
            Pages
            <select class="control" bind:value={prints}>
              <option value="both">Sheets and keys</option>
              <option value="sheets">Sheets only</option>
              <option value="keys">Keys only</option>
            </select>
          </label>
          {#if home}<label class="field">
              QR to the solution
              <select class="control" bind:value={qr}>
                <option value="key">On the key</option>
                <option value="both">On sheet and key</option>
                <option value="none">None</option>
              </select>
            </label>{/if}
        </div>
        {#if qr !== 'none'}
          <label class="field">
            Address of the site
            <input
              class="control"
              inputmode="url"
              autocomplete="off"
              spellcheck="false"
              value={site}
              {@attach typedAddress}
            />
          </label>
        {/if}
        <button
          type="button"
          class="control strong"
          disabled={made instanceof InputError && progress === undefined}
          onclick={() => (isPrintWanted = true)}
        >
          Print
        </button>
        <!-- Below Print, so that the button does not move as a press on it applies a new address. -->
        {#if qr !== 'none'}
          {#if paper && !paper.qrSide}
            <p><b>This board's link is too long for a QR code on paper,</b> so none is printed.</p>
          {:else if playground && isLocal(playground)}
            <p>
              <b>This address works only on this computer,</b> so a phone cannot open the QR codes. Give
              the address where the site is hosted.
            </p>
          {/if}
        {/if}
      </div>
      <div class="preview">
        {#if made instanceof InputError}
          <p role="alert">{capitalised(made.message)}</p>
        {:else if paper}
          <Preview sheets={paper.sheets}>
            {#snippet page(sheet)}
              {#if prints !== 'keys'}<div><Sheet {paper} {sheet} hasQr={qr === 'both'} /></div>{/if}
              {#if prints !== 'sheets'}<div>
                  <Keys {paper} {seed} sheets={[sheet]} hasQr={qr !== 'none'} />
                </div>{/if}
            {/snippet}
          </Preview>
        {/if}
      </div>
    </div>
  {/if}
  {#if paper}
    <Printout>
      {#if hasPrinted}
        {#each prints === 'keys' ? [] : paper.sheets as sheet (sheet.code)}
          <Sheet {paper} {sheet} hasQr={qr === 'both'} />
        {/each}
        {#if prints !== 'sheets'}<Keys
            {paper}
            {seed}
            sheets={paper.sheets}
            hasQr={qr !== 'none'}
          />{/if}
      {/if}
    </Printout>
  {/if}
</Modal>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
    font-size: 1rem;
  }
  .settings {
    display: grid;
    flex: 1 1 20rem;
    align-content: start;
    gap: 0.7rem;
    min-width: 0;
  }
  .preview {
    flex: 9 1 24rem;
    min-width: 0;
    height: calc(100dvh - 7.5rem);
  }
  select {
    padding-inline: 0.4em 0;
    font-weight: 400;
  }
  p {
    margin: 0;
    line-height: 1.35;
  }
  .news {
    min-height: 5.4em;
  }
</style>
