<!-- Lets the reader point out which variables hold the board and the frontier. -->
<script lang="ts">
  import { t } from '../../locales/program-player.ts';
  import InMenu from '../player/InMenu.svelte';
  import type { ProgramSession } from './program-session.svelte.ts';

  const ROLES = ['board', 'frontier'] as const;
  type Role = (typeof ROLES)[number];

  const { session }: { session: ProgramSession } = $props();
  const { recognition } = $derived(session);
  const hints = $derived(session.pendingHints ?? session.hints);
  const { search, choices } = $derived(recognition);

  /** A link may hold a name that is not among the choices. */
  const namesFor = (role: Role): string[] => [
    ...new Set([...choices[role], ...(hints[role] ? [hints[role]] : [])]),
  ];

  function automatic(role: Role): string {
    const name = role === 'board' ? search?.boardName : search?.frontier.name;
    return t('programHints.automatic', { isFound: Boolean(name) && !hints[role], name });
  }
</script>

{#if ROLES.some((role) => namesFor(role).length > 0)}
  <InMenu place="section">
    <div role="group" aria-label={t('programHints.title')}>
      <p>{t('programHints.help')}</p>
      {#each ROLES as role (role)}
        <label class="field">
          <b>{t('programHints.role', { role })}</b>
          <select
            class="control"
            value={hints[role] ?? ''}
            onchange={({ currentTarget }) =>
              session.changeHints({ [role]: currentTarget.value || undefined })}
          >
            <option value="">{automatic(role)}</option>
            {#each namesFor(role) as name (name)}<option translate="no">{name}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
  </InMenu>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.3em 0.7em;
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
    font-size: 0.95em;
  }
  p {
    grid-column: 1 / -1;
    margin: 0;
  }
</style>
