import { FENCE } from '../../src/site/lessons/values/fence-text.ts';
import { VALUE } from '../../src/site/lessons/values/fill-values.ts';

const FIGURE = /\b[A-Z]?\d+(?:[.,]\d+)*/g;
const ADDRESS = /\]\([^)]*\)/g;
const NO_FIGURES = /\$\$[^$]*\$\$|\$[^$]*\$|`(?![A-Z]\d+`)[^`]*`|^\s*\d+\. |^#+ .*[Mm]inutes.*/gm;

/** A figure may be typed beside the step address, value or option that it repeats. */
function typedIn(text, options = '') {
  const given = [options, ...(text.match(VALUE) ?? []), ...(text.match(ADDRESS) ?? [])].join(' ');
  const allowed = new Set(['0', '1', ...(given.match(/\b[A-Z]?\d+/g) ?? [])]);
  const prose = text
    .replace(VALUE, '…')
    .replace(ADDRESS, ']')
    .replace(/`([A-Z]\d+)`/g, '$1')
    .replace(NO_FIGURES, '…');
  return Array.from(prose.matchAll(FIGURE))
    .filter(([figure]) => !allowed.has(figure))
    .map(
      ({ 0: figure, index }) =>
        `${figure}, in "${prose.slice(Math.max(0, index - 30), index + 20)}"`,
    );
}

/** The numbers and cells in a page's text that its author typed. */
export function typedFigures(written) {
  const inFences = Array.from(written.matchAll(FENCE)).flatMap(
    ({ groups: { lang, meta, text } }) => {
      const QUOTED = /\b(?:title|hint)="([^"]*)"/g;
      if (lang === 'check') return typedIn(text);
      const quoted = Array.from(meta.matchAll(QUOTED), ([, words]) => words);
      return typedIn(quoted.join(' '), meta.replace(QUOTED, ''));
    },
  );
  const paragraphs = written
    .replace(FENCE, '')
    .replace(/^## Further reading\n(?:(?!## ).*\n)*/m, '')
    .split('\n\n');
  return [...paragraphs.flatMap((paragraph) => typedIn(paragraph)), ...inFences];
}
