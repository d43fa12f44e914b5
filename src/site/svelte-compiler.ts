// Stands for `svelte/compiler` in the built command line. Svelte's one file for `require` loads in a
// sixth of the time that its hundreds of modules take.
import { createRequire } from 'node:module';
import type * as Compiler from 'svelte/compiler';

const require = createRequire(import.meta.url);
export const {
  compile,
  compileModule,
  parse,
  VERSION,
}: typeof Compiler = require('svelte/compiler');
