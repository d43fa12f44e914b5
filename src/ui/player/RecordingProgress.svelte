<!-- How far a recording has got, with the button that cancels or resumes it. -->
<script lang="ts">
  import { t } from '../../locales/player.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
  const isRunning = $derived(playback.recording === 'running');
  const count = $derived(Math.max(...playback.lanes.map((lane) => lane.visitCount)));
</script>

<div role="group" aria-label={t('recording.title')}>
  <button
    type="button"
    class="quiet"
    onclick={() => (isRunning ? playback.recorder.stop() : playback.recorder.resume())}
  >
    {t(isRunning ? 'recording.cancel' : 'recording.resume')}
  </button>
  <i class={{ running: isRunning }}></i>
  <span>{t('recording.progress', { isRunning, count })}</span>
</div>

<style>
  div {
    position: absolute;
    inset: auto 0 0 calc(var(--thumb) / 2);
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: 1.5em;
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  button {
    flex: none;
    width: 4em;
    padding: 0;
    font-size: 1em;
    font-weight: 700;
    text-align: left;
  }
  i {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
  }
  .running {
    border-top-color: var(--ink);
  }
  @media (prefers-reduced-motion: no-preference) {
    .running {
      animation: turn 0.9s linear infinite;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
