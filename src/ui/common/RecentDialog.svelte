<!-- A list of recent work, which closes once one of them is opened. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Modal from './Modal.svelte';
  import { Notices } from './notices.svelte.ts';
  import type { RecentItem, RecentWork } from './recent-work.ts';
  import RecentList from './RecentList.svelte';

  interface Props {
    title: string;
    /** Says what the list keeps. */
    note: string;
    work: Pick<RecentWork<unknown>, 'list' | 'remove'>;
    onopen: (id: string) => void;
    onclose: () => void;
    picture?: Snippet<[RecentItem]>;
  }
  const { title, note, work, onopen, onclose, picture }: Props = $props();
  const notices = new Notices();
</script>

<Modal {title} {notices} {onclose}>
  <p>{note}</p>
  <RecentList
    {work}
    label={title}
    {picture}
    onopen={(id) => notices.attempt(() => onopen(id)) && onclose()}
  />
</Modal>
