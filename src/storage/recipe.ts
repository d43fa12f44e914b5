import * as v from 'valibot';
import { findCarver, MAX_LOOPS } from '../carvers/registry.ts';
import { MAX_SEED } from '../core/random.ts';
import { asDamage, readVersioned, whole, writeVersioned } from './versioned.ts';

const RECIPE = {
  id: 'mazewalk-recipe',
  noun: 'recipe',
  version: 1,
  schema: v.object({
    density: whole(0, 100),
    wallSeed: whole(0, MAX_SEED),
    carver: v.string(),
    seed: whole(0, MAX_SEED),
    loops: whole(0, MAX_LOOPS),
  }),
};

/** The playground's settings for random walls and for carving. */
export type Recipe = v.InferOutput<typeof RECIPE.schema>;

export function writeRecipe(recipe: Recipe): string {
  return writeVersioned(RECIPE, recipe);
}

export function readRecipe(text: string): Recipe {
  const recipe = readVersioned(RECIPE, text);
  asDamage(RECIPE.noun, () => findCarver(recipe.carver));
  return recipe;
}
