// A maze as a programming language writes or prints it.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { FIT, type Fit } from '../importer.ts';
import { rewritten, tidied } from '../text.ts';
import { drawingFit, tableFit } from './fit.ts';
import { Header } from './header.ts';
import { assertFewRows } from './list-size.ts';
import { literalsIn, sampledLists, textIn, type Literal } from './program-grids.ts';
import { mazeImporter } from './readings.ts';
import { rawMazeOf, Symbols } from './raw-maze.ts';
import { proseTest, type ProseTest } from './surroundings.ts';
import { assertNotGarbled, drawingIn, parseDrawing } from './drawing.ts';
import { symbolOf } from './symbols.ts';

const MAZE_NAME = /maze|grid|board|map|labyrinth|cells/i;
const GRAPH_NAME = /graph|adj|edges|dist/i;
const MOST_COMPARED = 200;

export const list = mazeImporter({
  fit(source, { as, start = '' }) {
    const isProse = proseTest(source.text);
    const fits = sampledLists(source)
      .slice(0, MOST_COMPARED)
      .map((each): Fit => {
        const fit = fitOf(each, isProse);
        if (GRAPH_NAME.test(each.name)) return each.isSure && fit ? FIT.possible : FIT.none;
        // A start that is a number may be a node.
        if (MAZE_NAME.test(each.name) && fit > FIT.possible)
          return /^\d+$/.test(start) ? fit : FIT.certain;
        // Strings with no such name may be the quoted names of a graph.
        if (fit === FIT.certain && each.rows.length === 0 && each.isSure) return FIT.likely;
        return !each.isSure ? FIT.none : fit || (as === 'maze' ? FIT.possible : FIT.none);
      });
    return Math.max(FIT.none, ...fits) as Fit;
  },

  parse(source) {
    assertFewRows(source.text);
    const isProse = proseTest(source.text);
    const { found, stated } = literalsIn(source.text);
    const { rows, lines, isLong, unclosed } = mazeAmong(found, isProse);
    if (unclosed) throw new InputError(msg('mazeList.unclosed'), unclosed);
    const header = new Header();
    for (const words of stated) header.readWords(words);
    const note = msg('mazeList.read');
    if (rows.length === 0) {
      const drawing = drawingIn(lines, isLong ? isProse : undefined, header);
      return parseDrawing(source, { ...drawing, notes: [note, ...drawing.notes] });
    }
    const symbols = new Symbols((item, line) => {
      assertNotGarbled(source, [{ text: item, number: line! }]);
      return cellIn(item);
    });
    const cut = rows.map(({ items, line }) => symbols.rowOf(items, line));
    const raw = rawMazeOf(cut, symbols);
    return { raw, header, notes: [note, ...header.checkSize(raw)] };
  },
});

const cellIn = (item: string): string =>
  item.length === 1 ? item : symbolOf(tidied(textIn(item)));

function fitOf({ rows, lines, isLong }: Literal, isProse: ProseTest): Fit {
  // A row of one item is a mistake, which must not hide the rest.
  const table = rows.slice(0, 40).map(({ items }) => items.slice(0, 200).map(cellIn));
  const whole = table.filter((row) => row.length > 1);
  if (rows.length > 0) return tableFit(whole.length > 0 ? whole : table);
  const sample = rewritten(lines.slice(0, 99), (text) => text.slice(0, 999));
  return drawingFit(sample, isProse, !isLong);
}

/** A program may have other lists too, such as its moves or its solution. */
function mazeAmong(found: readonly Literal[], isProse: ProseTest): Literal {
  const preferences = [
    (each: Literal) => fitOf(each, isProse) > FIT.none,
    ({ rows }: Literal) => rows[0]?.items.length !== 2,
    ({ name }: Literal) => MAZE_NAME.test(name),
    ({ name }: Literal) => !GRAPH_NAME.test(name),
  ];
  const [first, second] = preferences.reduce(
    (left, isPreferred) =>
      left.length > 1 && left.some(isPreferred) ? left.filter(isPreferred) : left,
    found.slice(0, MOST_COMPARED),
  );
  if (!first) throw new InputError(msg('mazeList.none'));
  if (!second) return first;
  throw new InputError(msg('mazeList.second', { line: first.line }), second.line);
}
