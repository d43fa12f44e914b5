<!-- A list of stored work, from which any item can be opened or deleted. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../../locales/common.ts';
  import Button from './Button.svelte';
  import { download } from './download.ts';
  import type { RecentItem, RecentWork } from './recent-work.ts';

  interface Props {
    work: Pick<RecentWork<unknown>, 'list' | 'remove'>;
    label: string;
    onopen: (id: string) => void;
    hasHeading?: boolean;
    /** Leaves out the work that is open. */
    hidesOpen?: boolean;
    /** A small picture of an item. */
    picture?: Snippet<[RecentItem]>;
  }
  const { work, label, onopen, hasHeading = false, hidesOpen = false, picture }: Props = $props();
  let items: RecentItem[] = $state.raw([]);
  /** The item whose deletion awaits a second press. */
  let deleting: string | undefined = $state();

  export function refresh(): void {
    items = work.list().filter(({ isOpen }) => !(hidesOpen && isOpen));
  }
  onMount(refresh);

  function remove(id: string, event: MouseEvent): void {
    // The second click of a double click confirms nothing.
    if (event.detail > 1 && deleting === id) return;
    if (deleting === id) work.remove(id);
    deleting = deleting === id ? undefined : id;
    refresh();
  }
</script>

<svelte:window onstorage={refresh} />

{#if items.length > 0}
  {#if hasHeading}<h3>{label}</h3>{/if}
  <ul class="plain-list" aria-label={label}>
    {#each items as item (item.id)}
      {const name = $derived(item.isReadable ? item.label : t('recentList.damaged'))}
      {const isConfirming = $derived(deleting === item.id)}
      <li>
        {#if item.isReadable}{@render picture?.(item)}{/if}
        <span class="name">
          {name}
          <small>
            {#if item.time > 0}{t('recentList.time', { time: item.time })}{/if}
            {#if !item.isStored}<b>{t('recentList.notStored')}</b>{/if}
          </small>
        </span>
        {#if item.isOpen}
          <small>{t('recentList.openNow')}</small>
        {:else}
          {#if item.isReadable}
            <Button
              label={t('recentList.open')}
              aria-label={t('recentList.openNamed', { name })}
              onclick={() => onopen(item.id)}
            />
          {:else}
            <Button
              label={t('recentList.download')}
              onclick={() => download('set-aside.mazewalk.json', item.text)}
            />
          {/if}
          <Button
            label={t('recentList.delete', { isConfirming })}
            aria-label={t('recentList.deleteNamed', { isConfirming, name })}
            onclick={(event) => remove(item.id, event)}
          />
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  h3 {
    margin: 0.3rem 0 -0.5rem;
    font-size: 1rem;
  }
  ul {
    flex: none;
    max-height: var(--list-height, 40dvh);
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.3rem 0.25rem;
    border-bottom: 1px solid var(--line);
  }
  .name {
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
  }
</style>
