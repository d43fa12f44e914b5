import { NAMINGS, type Naming } from '../worlds/cell-names.ts';

export const PREFERENCES_KEY = 'mazewalk.preferences';

const THEMES = ['system', 'light', 'dark'] as const;

export interface Preferences {
  readonly version: 1;
  readonly theme: (typeof THEMES)[number];
  readonly naming: Naming;
}

export const DEFAULT_PREFERENCES: Preferences = {
  version: 1,
  theme: 'system',
  naming: 'spreadsheet',
};

/** Gives `newer` for text that a later release wrote, which must be left as it is. */
export function readPreferences(text: string | null): Preferences | 'newer' {
  try {
    const { version, theme, naming } = JSON.parse(text!);
    if (version > 1) return 'newer';
    if (version === 1 && THEMES.includes(theme) && NAMINGS.includes(naming))
      return { version, theme, naming };
  } catch {
    // Nothing is stored, or it is damaged.
  }
  return DEFAULT_PREFERENCES;
}
