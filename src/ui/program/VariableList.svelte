<!-- The variables of each scope. Those that changed since the stop before are marked. -->
<script lang="ts">
  import { msg, t } from '../../locales/program-player.ts';
  import { HeapObject } from '../../programs/heap-object.ts';
  import { writeValue } from '../../timeline/programs/notation.ts';
  import {
    isCode,
    isContainer,
    scopesAt,
    type Variable,
  } from '../../timeline/programs/program-state.ts';
  import { wrap, wrapWithin } from '../../timeline/programs/wrapping.ts';
  import RichText from '../common/RichText.svelte';
  import type { ProgramSession } from './program-session.svelte.ts';

  /** In characters. */
  const ROOM = { least: 8, opened: 4000 };
  /** In pixels: the mark and the button. */
  const BESIDE_VALUE = 38;
  const MOST_VARIABLES = 200;

  const { session }: { session: ProgramSession } = $props();
  const { moment, since, setup, traced } = $derived(session);
  const scopes = $derived(
    scopesAt(setup.execution, moment, since)
      .map(({ name, variables }) => ({
        name,
        variables: variables.filter(({ value }) => !isCode(value)).slice(-MOST_VARIABLES),
      }))
      .filter(({ variables }) => variables.length > 0),
  );
  const opened: Record<string, boolean> = $state({});
  let width = $state(0);
  let tenLetters = $state(0);

  /** A container has its lines from the start, so that the rows below it stay put as it grows. */
  function linesFor({ name, value }: Variable): number {
    if (!isContainer(value)) return 1;
    const isFrontier = name === traced.search?.frontier.name && value instanceof HeapObject;
    const hasLongEntries =
      isFrontier && value.splices.slice(0, 2).some(({ added }) => added[0] instanceof HeapObject);
    return hasLongEntries ? 4 : 2;
  }

  /** What follows the name, with its line breaks. */
  function textOf(variable: Variable, key: string): string {
    const { name, value } = variable;
    const fitting = Math.floor((10 * (width - BESIDE_VALUE)) / (tenLetters || Infinity));
    const letters = Math.max(fitting, ROOM.least);
    const write = (room: number): string => {
      const left = Math.max(ROOM.least, room - name.length - ' = '.length);
      return `${name} = ${writeValue(value, moment.time, setup.program.language, left)}`;
    };
    if (name.length + ROOM.least > letters)
      return write(opened[key] ? ROOM.opened : letters).slice(name.length);
    const lines = opened[key]
      ? wrap(write(ROOM.opened), letters)
      : wrapWithin(write, letters, linesFor(variable));
    return lines.join('\n').slice(name.length);
  }

  /** The chips show how far the line has got, which the trace does not tell of the variable. */
  const isChanging = ({ name }: Variable): boolean =>
    moment.isPartial && name === traced.search?.frontier.name?.split('.')[0];
</script>

{#snippet code(name: string)}<code translate="no">{name}</code>{/snippet}

<div bind:clientWidth={width}>
  <code class="ruler" bind:clientWidth={tenLetters}></code>
  {#if scopes.length === 0}<p class="muted">{t('programState.noVariables')}</p>{/if}
  {#each { length: scopes.length }, i}
    {const { name: scope, variables } = $derived(scopes[i])}
    {#if scope || scopes.length > 1}
      <p class="muted">
        <RichText text={msg('programState.scope', { isGlobal: !scope, name: scope })} {code} />
      </p>
    {/if}
    <ul class="plain-list">
      {#each { length: variables.length }, j}
        {const variable = $derived(variables[j])}
        {const key = $derived(`${scope} ${variable.name}`)}
        {const text = $derived(textOf(variable, key))}
        {const isOpen = $derived(opened[key] ?? false)}
        <li
          class={{ changed: variable.isChanged, open: isOpen }}
          style:--lines={linesFor(variable)}
        >
          <span class="value">
            {#if isChanging(variable)}
              <code translate="no"><b>{variable.name}</b></code> {t('programState.changing')}
            {:else}
              <code translate="no"><b>{variable.name}</b>{text}</code>
            {/if}
          </span>
          {#if variable.isChanged}
            <i role="img" aria-label={t('programState.changed')} title={t('programState.changed')}
            ></i>
          {/if}
          {#if isOpen || text.includes('…')}
            <button type="button" aria-expanded={isOpen} onclick={() => (opened[key] = !isOpen)}>
              <span>
                <RichText text={msg('programState.expand', { name: variable.name })} {code} />
              </span>
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/each}
</div>

<style>
  .ruler {
    position: absolute;
    width: 10ch;
  }
  p {
    margin: 0;
    font-size: 0.9em;
  }
  li {
    position: relative;
    margin: 1px 0;
    padding-inline: 0.7em 24px;
    border-radius: 0.3em;
  }
  .value {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
    height: calc(var(--lines) * 1.25em);
    line-height: 1.25;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .open .value {
    display: block;
    height: auto;
  }
  .changed {
    background: var(--current-wash);
  }
  i {
    position: absolute;
    inset: 0.4em auto auto 0.1em;
    border: 0.22em solid var(--current);
    border-radius: 50%;
  }
  button {
    position: absolute;
    inset: 0 0 auto auto;
    width: 24px;
    height: min(100%, 24px);
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    cursor: pointer;
  }
  /* The button's name is only for screen readers. */
  button span {
    position: absolute;
    inset: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }
  button::before {
    content: '';
    display: inline-block;
    border: 0.3em solid transparent;
    border-top-color: currentcolor;
  }
  .open button {
    rotate: 180deg;
  }
</style>
