import { NAMINGS, type Naming } from '../worlds/cell-names.ts';
import { readFirstVersion } from './first-version.ts';

export const PREFERENCES_KEY = 'mazewalk.preferences';

const THEMES = ['system', 'light', 'dark'] as const;
export const CODE_TABS = ['pseudocode', 'source', 'python'] as const;

export interface Preferences {
  readonly version: 1;
  readonly theme: (typeof THEMES)[number];
  readonly naming: Naming;
  /** A player that lacks this tab of the Code panel shows its pseudocode. */
  readonly codeTab?: (typeof CODE_TABS)[number];
}

export const DEFAULT_PREFERENCES: Preferences = {
  version: 1,
  theme: 'system',
  naming: 'spreadsheet',
};

export function readPreferences(text: string | null): Preferences | 'newer' {
  const stored = readFirstVersion<Preferences>(text, ({ version, theme, naming, codeTab }) =>
    THEMES.includes(theme) && NAMINGS.includes(naming)
      ? { version, theme, naming, codeTab }
      : undefined,
  );
  return stored ?? DEFAULT_PREFERENCES;
}
