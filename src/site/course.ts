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

/** A page that is no lesson: its component in `pages/`, and all that it takes from the registries if that is known. */
interface FixedPage {
  readonly component: string;
  readonly parts?: readonly string[];
}

/** By address. */
export const FIXED_PAGES: Record<string, FixedPage> = {
  index: { component: 'Home', parts: ['maze', 'bfs', 'dfs'] },
  playground: { component: 'Playground' },
  mouse: { component: 'Mouse', parts: ['maze'] },
  cat: { component: 'Cat', parts: ['hexes'] },
  fifteen: { component: 'Fifteen', parts: ['puzzle'] },
};

/** The games that a lesson can hold: each one's component in `ui/games/`, and the world that it draws. */
export const LESSON_GAMES = {
  CatGame: { folder: 'cat', world: 'hexes' },
  FifteenGame: { folder: 'fifteen', world: 'puzzle' },
};
