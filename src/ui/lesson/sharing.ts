// What a lesson's player needs to make a link, which is loaded as one part.
export { writeHash } from '../../storage/link.ts';
export { default as ShareDialog } from '../editor/ShareDialog.svelte';
