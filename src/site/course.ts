/** What the pages know of a lesson without loading it. */
export interface LessonEntry {
  readonly slug: string;
  readonly title: string;
  readonly summary?: string;
  readonly minutes?: number;
  /** What finishes it, as progress names them. They are known only once the lesson has been rendered. */
  readonly tasks?: readonly string[];
}

export type Course = readonly LessonEntry[];

/** The pages that every header links to, which reach it as Svelte context under `MENU`. */
export type Menu = readonly { readonly slug: string; readonly text: string }[];
export const MENU = 'menu';

/** What a course says of itself, which reaches every page as Svelte context under `ABOUT`. */
export interface About {
  readonly title?: string;
  readonly description?: string;
  readonly isBuiltIn: boolean;
}
export const ABOUT = 'about';

/** The Svelte context of every page. */
export interface Frame {
  readonly [MENU]: Menu;
  readonly [ABOUT]: About;
}

/** The pages that are no lessons: by address, each one's component in `pages/`. */
export const FIXED_PAGES: Record<string, string> = {
  index: 'Home',
  playground: 'Playground',
  mouse: 'Mouse',
  cat: 'Cat',
  fifteen: 'Fifteen',
};
