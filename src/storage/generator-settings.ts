import * as v from 'valibot';
import { findCarver, MAX_LOOPS } from '../carvers/registry.ts';
import { MAX_SEED } from '../core/random.ts';
import { storedFormat, whole } from './versioned.ts';

const FORMAT = storedFormat('mazewalk-recipe', 1, 'recipe', {
  density: whole(0, 100),
  wallSeed: whole(0, MAX_SEED),
  carver: v.string(),
  seed: whole(0, MAX_SEED),
  loops: whole(0, MAX_LOOPS),
});

/** The playground's settings for random walls and for carving. */
export type GeneratorSettings = ReturnType<typeof FORMAT.read>;

export const writeGeneratorSettings = FORMAT.write;

export const readGeneratorSettings = (text: string): GeneratorSettings =>
  FORMAT.open(text, (stored) => findCarver(stored.carver) && stored);
