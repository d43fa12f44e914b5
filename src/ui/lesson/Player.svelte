<!-- A player as lessons write it, with every setting given as text. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { MarkedTask, PredictionTask } from '../../assessment/marks/task.ts';
  import { atLine, attempt, InputError } from '../../core/input-error.ts';
  import { msg, t } from '../../locales/lesson.ts';
  import { bookmarksKey } from '../../storage/bookmarks.ts';
  import { workName } from '../../storage/progress.ts';
  import { roundKey, type SavedRound } from '../../storage/round.ts';
  import { comparePlaces } from '../../storage/scenario.ts';
  import type { RunSet } from '../../timeline/run-set.ts';
  import Notice from '../common/Notice.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import { pagePath } from '../common/site.ts';
  import { predict, sharing } from '../player/parts.ts';
  import { canPredict, startPredicting } from '../player/predicting.ts';
  import type { Playback } from '../player/playback.svelte.ts';
  import PlayerRoot from '../player/PlayerRoot.svelte';
  import { recordAhead } from '../player/runs.svelte.ts';
  import { elementIdOf, LessonContext } from './context.ts';
  import { Hydration } from './hydration.svelte.ts';
  import { keepStep } from './kept-steps.ts';
  import { onReset } from './on-reset.svelte.ts';
  import { playerChecksum } from './player-checksum.ts';
  import { openPlayback, runSetOf, type PlayerProps } from './player-props.ts';
  import PlaygroundButtons from './PlaygroundButtons.svelte';
  import { assigned, roundMarker } from './prediction-parts.ts';
  import Prerendered from './Prerendered.svelte';
  import { progress } from './progress.svelte.ts';
  import { readStepHash } from './step-address.ts';
  import { StoredBookmarks } from './stored-bookmarks.ts';
  import { StoredRound } from './stored-round.ts';
  import TaskHead from './TaskHead.svelte';

  const PLAYGROUND = 'playground.html';

  /** These two are added by the lesson compiler. */
  type Props = PlayerProps & { sourceLine?: number; fits?: boolean };
  const { sourceLine, fits, ...settings }: Props = $props();
  const lesson = LessonContext.current();

  const given = $derived({ ...settings });
  const prerendered = untrack(() => given);
  const isTask = prerendered.predict !== undefined;

  let begun: RunSet | undefined;
  // A task's runs are recorded as the page opens, since its questions and points depend on them.
  const hydration = new Hydration(
    isTask ? { isTask } : { prepare: (ondone) => recordAhead((begun = runSetOf(given)), ondone) },
  );
  // An author's script may change a player that the reader has not reached.
  $effect(() => {
    if (given !== prerendered) untrack(() => hydration.drawAnew());
  });

  /** As the author set it up. Reading it records whatever is left of its runs. */
  const model = $derived.by(() => {
    const current = given;
    return untrack(() => {
      const runSet = current === prerendered ? begun : undefined;
      const opened = atLine(sourceLine, () => openPlayback(current, runSet));
      // A scored answer may depend on the order of neighbours, or on the rule for ties.
      if (current.predict !== undefined && !opened.view.shows('rules'))
        opened.view.toggleExtra('rules');
      return opened;
    });
  });

  const place = lesson?.shown.push(() => model);

  // Exercises are not counted, so that adding one to a lesson renames no task.
  const tasksBefore = lesson?.tasks.filter(({ kind }) => kind !== 'exercise').length;
  const id = untrack(() => settings.id ?? (isTask ? `prediction-${tasksBefore}` : undefined));
  const task = isTask ? lesson?.task(id!, untrack(asTask)) : undefined;
  const definition = task?.definition as PredictionTask;

  /** Each student gets a board of their own. */
  const isVaried = isTask && lesson?.isAssignment;
  const variants = $derived(isVaried ? assigned.current : undefined);
  const studentId = $derived(isVaried ? lesson.studentId : undefined);
  const playback = $derived(
    variants && studentId
      ? untrack(() => variants.openVariant(model, definition, studentId))
      : model,
  );
  const isWaiting = $derived(isVaried && playback === model);
  if (typeof window === 'undefined')
    untrack(() => atLine(sourceLine, () => variants?.variantBoards(definition)));

  function linked(): Playback {
    if (variants) throw new InputError(variants.NO_LINKS);
    return model;
  }
  const remove = untrack(() =>
    atLine(sourceLine, () => (id ? lesson?.add(id, { hydration, playback: linked }) : undefined)),
  );
  onMount(() => remove);

  $effect(() => {
    if (hydration.isDone && playback.quiz?.isOver) untrack(() => task?.finish());
  });

  // Before the marker's effect, which would otherwise record the old round again.
  onReset(task, () => {
    if (isVaried || !hydration.isDone) return;
    playback.showAtOnce(String(settings.at ?? 'start'));
    void startPredicting(playback);
  });

  const checksum = $derived(playerChecksum(settings));
  if (typeof window === 'undefined') untrack(() => lesson?.checksums.push(checksum));
  const base = $derived(lesson?.storedAs[checksum] ?? checksum);
  const workId = $derived(workName(settings.id ?? base, studentId));
  $effect(() => {
    if (lesson && !isTask && hydration.isDone)
      keepStep(`${id ?? place} ${base} ${settings.at}`, playback);
  });

  const notices = new Notices();
  $effect(() => {
    if (!hydration.isDone) return;
    const key = bookmarksKey(pagePath(), workId);
    const stored = new StoredBookmarks(
      key,
      untrack(() => playback.view.bookmarks),
    );
    playback.view.setBookmarks(stored.load());
    $effect(() => {
      if (!stored.save(playback.view.bookmarks))
        notices.warn(msg('lessonPlayer.bookmarksNotStored'));
    });
  });

  $effect(() => {
    if (!hydration.isDone || isWaiting) return;
    const opened = playback;
    const stored = new StoredRound(roundKey(pagePath(), workId), base);
    const round = stored.load();
    let isRestoring = $state(round !== undefined);
    if (round) void restore(opened, round).then(() => (isRestoring = false));
    $effect(() => {
      if (!isRestoring) stored.save((opened.quiz ?? opened.pausedQuiz)?.saved);
    });
    $effect(() => {
      const part = task && !isRestoring && roundMarker.current;
      if (part && !opened.marker) {
        opened.marker = new part.RoundMarker(opened, task);
        void tick().then(() => showAddressedStep(opened));
      }
      opened.marker?.update();
    });
  });

  function asTask(): Omit<MarkedTask, 'anchor'> & { base?: string } {
    const { authored, quiz, questions } = model;
    const definition = {
      kind: 'prediction',
      scenario: authored.scenario,
      from: quiz?.from ?? 0,
      stops: questions,
    } as const;
    const max = predict.current?.questionsOf(definition, authored.lanes).length ?? 0;
    const base = predict.current?.predictionBase(definition, authored.lanes);
    return { title: settings.title ?? t('lessonPlayer.predictTitle'), max, definition, base };
  }

  async function restore(opened: Playback, round: SavedRound): Promise<void> {
    const placeBefore = untrack(() => opened.place);
    // By then the page has read the reader's progress, and shown any step that its address names.
    await tick();
    const part = await predict.load();
    const wasReset =
      task &&
      !task.mark &&
      (progress.current.reset.includes(task.workName) ||
        (round.place === round.visits.length && !task.isDone));
    if (!part || wasReset || opened !== playback || !canPredict(playback)) return;
    const { place, grain } = playback;
    part.Quiz.restore(playback, round);
    const wasMoved = comparePlaces(place, placeBefore) !== 0;
    if (id && !task && (wasMoved || readStepHash(location.hash)?.player === id)) {
      playback.endQuiz('link');
      playback.setGrain(grain);
      playback.jumpTo(place);
    }
  }

  /** A prediction waits for its marker, which asks before the step costs points. */
  function showAddressedStep(opened: Playback): void {
    const address = readStepHash(location.hash);
    if (address && address.player === id && !isVaried) attempt(() => opened.show(address.target));
  }

  async function edit(): Promise<void> {
    const part = await sharing.load();
    if (part) location.assign(PLAYGROUND + part.writeHash(playback.snapshot));
  }
</script>

{#if task}<div class="question">
    <TaskHead {task} text={task.title} />
  </div>{/if}
{#if isWaiting}
  {#if variants}<variants.NoBoardYet id={elementIdOf(id!)} />{/if}
{:else}
  <Prerendered {hydration}>
    {#key studentId}<PlayerRoot {playback} {fits} title={settings.title} id={id && elementIdOf(id)}>
        {#snippet tools(presenting)}
          {#if playback.isLinkable && !playback.isLocked}
            <PlaygroundButtons {playback} playground={PLAYGROUND} {presenting} onedit={edit} />
          {/if}
          {#if playback.warning}
            {const ConfirmExit = $derived(roundMarker.current?.ConfirmExit)}
            <ConfirmExit {playback} />
          {/if}
          {#if notices.current}<Notice {notices} />{/if}
        {/snippet}
      </PlayerRoot>{/key}
  </Prerendered>{/if}

<style>
  .question {
    margin-block: 1.5rem 0.5rem;
    break-after: avoid;
  }
</style>
