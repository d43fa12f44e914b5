import { NAMINGS, type Naming } from '../worlds/cell-names.ts';
import { readFirstVersion } from './first-version.ts';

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

export function readPreferences(text: string | null): Preferences | 'newer' {
  const stored = readFirstVersion<Preferences>(text, ({ version, theme, naming }) =>
    THEMES.includes(theme) && NAMINGS.includes(naming) ? { version, theme, naming } : undefined,
  );
  return stored ?? DEFAULT_PREFERENCES;
}
