<!-- The readings of a file, as pictures to choose from. -->
<script lang="ts">
  import { t } from '../../locales/editor.ts';
  import type { Message } from '../../locales/message.ts';
  import type { World } from '../../worlds/world.ts';
  import { ignoreRepeatedPresses } from '../player/repeated-presses.ts';
  import ReadBoardPicture from './reading/ReadBoardPicture.svelte';
  import { editorOf } from './definitions.ts';
  import type { Answer, Question } from './question.svelte.ts';

  /** How much of a large graph is drawn. With more, the arrows and costs would be too small to see. */
  const MOST_NODES = { few: 8, many: 5 };
  const MOST_LARGE_PICTURES = 3;

  interface Props {
    question: Question;
    /** The chosen reading as the user has changed it since, which is shown in its place. */
    changed?: { board: World; title?: Message[] };
  }
  const { question, changed }: Props = $props();
  const id = $props.id();

  /** On a phone, the second step would appear out of sight. */
  const reveal = (step: Element): void => step.scrollIntoView({ block: 'nearest' });

  function shown(answers: readonly Answer[]): (Answer & { picture: World })[] {
    const mostNodes = MOST_NODES[answers.length > MOST_LARGE_PICTURES ? 'many' : 'few'];
    const places = new Map();
    return answers.map((each) => {
      const answer =
        !each.isPartial && question.isChosen(each.choice) ? { ...each, ...changed } : each;
      const { board, isPartial: hidesCosts } = answer;
      const excerpt = editorOf(board.kind)?.excerpt?.(board, { mostNodes, places, hidesCosts });
      return { ...answer, picture: excerpt ?? board };
    });
  }
</script>

{#each question.steps as answers, step (step)}
  {const pictures = $derived(shown(answers))}
  <div
    class="step"
    role="radiogroup"
    aria-labelledby="{id}-{step}"
    {@attach step > 0 && reveal}
    {@attach step === 0 && ignoreRepeatedPresses(() => question.steps.length)}
  >
    <p id="{id}-{step}">
      {#if answers.length > 1}
        {t(question.headings[step])}
        <span>{t('readingChoices.choose', { count: answers.length })}</span>
      {:else}
        {t('readingChoices.unsure')}
      {/if}
    </p>
    <div class={['answers', { many: answers.length > MOST_LARGE_PICTURES }]}>
      {#each pictures as { choice, title, detail, picture }, i (i)}
        <label>
          <span class="picture" inert aria-hidden="true"><ReadBoardPicture board={picture} /></span>
          <input
            type="radio"
            name="{id}-{step}"
            checked={question.isChosen(choice)}
            onchange={() => question.answer(choice)}
          />
          <span>
            {#each title as phrase, i (i)}
              <b>{t(i < title.length - 1 ? 'readingTitle.beforeAnother' : phrase, { phrase })}</b>
            {/each}
            <small>{t(detail)}</small>
          </span>
        </label>
      {/each}
    </div>
    {#if pictures.some(({ board, picture }) => picture.size! < board.size!)}
      <small>{t('readingChoices.partDrawn')}</small>
    {/if}
  </div>
{/each}

<style>
  .step {
    display: grid;
    gap: 0.4rem;
    scroll-margin-block: 0.5rem 7rem;
  }
  p {
    font-weight: 700;
  }
  p span {
    font-weight: 400;
  }
  p span,
  b {
    display: inline-block;
  }
  b {
    white-space: pre-wrap;
  }
  small {
    display: block;
    color: var(--muted);
  }
  .answers {
    --picture-height: clamp(11rem, 18vw, 14rem);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.5rem;
  }
  .many {
    --picture-height: 11rem;
    grid-template-columns: repeat(auto-fit, minmax(max(9rem, 22%), 1fr));
  }
  label {
    display: grid;
    grid-template: var(--picture-height) auto / auto minmax(0, 1fr);
    align-items: start;
    gap: 0.4rem;
    padding: 0.4rem;
    border: 2px solid var(--line-strong);
    border-radius: 0.7rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--ink);
    background: var(--wash);
  }
  .picture {
    --edge: var(--ink);
    grid-column: 1 / -1;
    height: 100%;
  }
  .many :global(text) {
    font-size: 12px;
  }
  input {
    width: 1.15em;
    height: 1.15em;
    margin: 0.05em 0 0;
    font: inherit;
    accent-color: var(--ink);
    scroll-margin-block: 15rem 7rem;
  }
</style>
