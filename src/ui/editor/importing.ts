// All that the playground does with the importers, which is loaded as one part.
export { exportMaze } from '../../storage/exports.ts';
export { sourceOf } from '../../importers/decode.ts';
export { ImportPreview } from './import-preview.svelte.ts';
export { readTypedBoard } from './typed-board.ts';
