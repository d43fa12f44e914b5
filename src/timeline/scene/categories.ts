/** One for each category colour, so that colour is never the only cue. Each fits a circle of radius 1. */
const SYMBOLS = [
  'M0 -1L.95 .7H-.95z',
  'M-.75 -.75h1.5v1.5h-1.5z',
  'M-.85 0a.85 .85 0 1 0 1.7 0a.85 .85 0 1 0 -1.7 0z',
  'M-.3 -1h.6v.7h.7v.6h-.7v.7h-.6v-.7h-.7v-.6h.7z',
  'M0 -1L1 0L0 1L-1 0z',
  'M0 1L.95 -.7H-.95z',
  'M-1 -.35h2v.7h-2z',
];
export const CATEGORY_COLOURS = 6;

export interface CategoryLook {
  /** The colour token of its fill: in CSS, `var(--category-1)`. */
  readonly fill: `category-${1 | 2 | 3 | 4 | 5 | 6}`;
  /** An SVG path about the origin, to be filled with `ink`. It fits the view box `-1 -1 2 2`. */
  readonly symbol: string;
}

/** The swatch of a layer's nth category, from 0. Colours and symbols repeat at different lengths. */
export function categoryLook(index: number): CategoryLook {
  return {
    fill: `category-${(index % CATEGORY_COLOURS) + 1}` as CategoryLook['fill'],
    symbol: SYMBOLS[index % SYMBOLS.length],
  };
}
