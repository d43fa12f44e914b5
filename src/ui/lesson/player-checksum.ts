import { checksum } from '../../storage/link-hash.ts';
import { WORLD_KINDS } from '../../worlds/world.ts';

/**
 * What a reader stores goes by the board's text where the player has that, and else by its packed form.
 * A graph's layout is left out, so that a better layout loses no one's work. */
export function playerChecksum(settings: { readonly packed?: object }): string {
  const hasText = WORLD_KINDS.some((kind) => kind in settings);
  const packed = hasText ? undefined : settings.packed && { ...settings.packed, places: undefined };
  return checksum(JSON.stringify({ ...settings, packed }));
}
