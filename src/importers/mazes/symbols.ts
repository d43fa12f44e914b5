// Decides what each symbol of a maze means.
import { msg } from '../../locales/importers.ts';
import { inOrder, verbatim, type Message } from '../../locales/message.ts';
import { BLANK, countsIn, outerSymbol, type Legend, type Role, type RawMaze } from './raw-maze.ts';

const all = (symbols: string, ...words: string[]): string[] => [...symbols, ...words];
const inAnyCase = (...words: string[]): string[] =>
  words.flatMap((word) => [word.toLowerCase(), word, word.toUpperCase()]);

export const WALLS = all('#█▓▒▇▉■◼◾▪⬛🧱🟫墙墻', 'black', 'wall');
/** Walls only where there is none of those above, and then only the commonest. */
const LESSER_WALLS = all('1xX×*@wWH%+=●♦', '-1');
export const FLOORS = all('.·•∙□◻◽▫⬜░路', BLANK, 'white');
/** Floor only where nothing commoner is. */
const LESSER_FLOORS = all('0oO_-○口');
/** In order of claim. A symbol in both lists is the start only if no earlier one is. */
const STARTS = all(
  'SsAaPpMm🐭🐁🐀🚶🏃🤖🙂😀🟢🟩起始Tt@^><',
  ...inAnyCase('Start'),
  'green',
  'blue',
);
const GOALS = all(
  'GgEeFfBb🧀🏁🎯🚩🏠🔴🟥⭐★终終$TtDdCcXx*',
  ...inAnyCase('Goal', 'End', 'Exit'),
  'red',
);

export const GROUND = [...WALLS, ...LESSER_WALLS, ...FLOORS, ...LESSER_FLOORS, 'F'];
export const MARKS = [...STARTS, ...GOALS].filter((mark) => !'<>'.includes(mark));
const COSTS = all('23456789');
export const NUMBER = /^-?\d+([.,]\d*)?(e[-+]?\d+)?$/i;

/** A line of nothing but the symbols of our own format, or of CS50's or Pacman's. */
export const PLAIN = /^[#.SGAB2-9 ]*$|^[%.PoG ]*$/;

/** A floor that is no space, which shows that spaces are only for looks. */
export const DRAWN_FLOOR = /[.·•∙□◻◽▫⬜░0]/;

/** The two courses whose symbols mean something of their own. */
export function spellingOf(has: (symbol: RegExp) => boolean): 'pacman' | 'cs50' | undefined {
  if (has(/%/) && !has(/[#SE]/)) return 'pacman';
  return has(/[AB]/) && !has(/[SG]/) ? 'cs50' : undefined;
}

/** A cell's symbol, whichever way a program or a spreadsheet has spelt it. */
export function symbolOf(text: string): string {
  if (text.length === 1) return text;
  const bare = text.replace(/^\s*"(.*)"\s*$/, '$1').trim();
  if (/^(true|false)$/i.test(bare)) return bare.length === 4 ? '1' : '0';
  return /^-?\d+([.,]0*)?(e\+0+)?$/i.test(bare) ? String(parseInt(bare)) : bare || BLANK;
}

/** The symbols that the user has listed: run together, or with commas between. */
export function symbolsIn(list = ''): string[] {
  return /.,./.test(list) ? list.split(',') : [...list];
}

/** How many cells hold a digit from 2 to 9. None, if those can be marks: a 2 and a 3, or a 6 and a 9. */
export function costsAmong(counts: ReadonlyMap<string, number>): number {
  const digits = COSTS.filter((digit) => counts.has(digit));
  const cells = digits.reduce((sum, digit) => sum + counts.get(digit)!, 0);
  return cells <= 2 && /^(23|6?9?)$/.test(digits.join('')) ? 0 : cells;
}

export function describeSymbol(symbol: string, isQuoted = true): Message {
  if (symbol === BLANK) return msg('mazeSymbol.blank');
  if (symbol === '\t') return msg('mazeSymbol.tab');
  if (symbol === '\uFFFD') return msg('mazeSymbol.damaged');
  const shown = symbol.slice(0, 20);
  if (!/[\p{C}\p{Z}]/u.test(symbol) || symbol.length > 2)
    return isQuoted ? msg('mazeSymbol.quoted', { symbol: shown }) : verbatim(shown);
  const code = symbol.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return msg('mazeSymbol.invisible', { code });
}

export const describeMeaning = ([symbol, role]: [string, Role | number]): Message =>
  msg('mazeSymbol.meaning', { symbol: describeSymbol(symbol), role });

/** `given` is what the user or the file has said. A symbol that is left out has no known meaning. */
export function legendFor(raw: RawMaze, given: Legend, notes: Message[]): Legend {
  const counts = countsIn(raw);
  const legend: Legend = new Map(
    [...(raw.legend ?? []), ...given].filter(([symbol]) => counts.has(symbol)),
  );
  if (raw.legend) return legend;

  const open = (symbols: readonly string[] = [...counts.keys()]): string[] =>
    symbols.filter((symbol) => counts.has(symbol) && !legend.has(symbol));
  const commonest = (symbols: readonly string[]): string | undefined =>
    open().find((symbol) => symbols.includes(symbol));
  const has = (role: Role): boolean => [...legend.values()].includes(role);
  const assign = (symbols: readonly string[], role: Role | number): void =>
    open(symbols).forEach((symbol) => legend.set(symbol, role));
  const eitherCase = (symbol: string | undefined): string[] =>
    open().filter((each) => each.toLowerCase() === symbol?.toLowerCase());

  const spelling = spellingOf((pattern) =>
    [...counts.keys()].some((symbol) => symbol.length === 1 && pattern.test(symbol)),
  );
  if (spelling === 'pacman' && !has('wall')) {
    notes.push(msg('mazeSymbol.pacman'));
    if (open(all('oG')).length > 0) notes.push(msg('mazeSymbol.capsules'));
    assign(['%'], 'wall');
    assign(['P'], 'start');
    assign(['.'], has('goal') ? 'floor' : 'goal');
    assign(all(' oG'), 'floor');
    return legend;
  }

  // If what is usually floor has been made the wall, what is usually the wall is the floor.
  const isSwapped = [...FLOORS, '0'].some((symbol) => legend.get(symbol) === 'wall');
  if (isSwapped) assign([...WALLS, ...eitherCase(commonest(LESSER_WALLS))], 'floor');
  assign(WALLS, 'wall');
  // With no other floor, 1 is plain ground.
  if (open([...FLOORS, ...LESSER_FLOORS]).length === 0 && !has('floor')) assign(['1'], 'floor');
  const hasManyOnes = open(['1']).length > 0 && counts.get('1')! > 2;
  if (!has('wall') || (hasManyOnes && !WALLS.some((wall) => counts.has(wall)))) {
    const outer = outerSymbol(raw);
    const floors = open(FLOORS).length > 0 ? FLOORS : [...FLOORS, ...LESSER_FLOORS];
    const isStrange =
      outer !== undefined && ![...floors, 'S', 'G'].includes(outer) && !NUMBER.test(outer);
    assign(eitherCase(commonest(LESSER_WALLS) ?? (isStrange ? outer : undefined)), 'wall');
  }
  const floorLetters = all('FP').filter((letter) => counts.get(letter)! > 2);
  const floor = commonest([...FLOORS, ...LESSER_FLOORS, ...floorLetters]);
  assign([...FLOORS, ...eitherCase(floor), ...(legend.has('1') ? ['0'] : [])], 'floor');
  const isCommonSign = (symbol: string): boolean =>
    counts.get(symbol)! > 2 && /[^\0-\x7f]/.test(symbol);
  if (!has('floor') && has('wall')) assign(open().filter(isCommonSign).slice(0, 1), 'floor');

  // In a table of 0s and 1s a digit is a mark, and elsewhere it is a cost.
  const isMatrix = counts.has('0') || legend.get('1') === 'wall';
  const costs = costsAmong(counts);
  if (!isMatrix && counts.get('1')! > 1) assign(['1'], 'floor');
  const isSingle = (symbol: string): boolean => counts.get(symbol) === 1;
  const assignCosts = (): void => COSTS.forEach((cost) => assign([cost], Number(cost)));
  const isZeroWall = legend.get('0') === 'wall';
  if (!isMatrix || costs > (isZeroWall ? 0 : given.has('1') ? 2 : Infinity)) assignCosts();
  const markFor = (role: Role, symbols: readonly string[], several: string): void => {
    const mark = open(symbols).find((symbol) => isSingle(symbol) || several.includes(symbol));
    // An S or a G is only floor once the user has chosen another mark.
    if (has(role)) assign([...several.slice(0, 2)], 'floor');
    else assign(eitherCase(mark), role);
  };
  const isNumbered = costs === 0 && counts.has('3');
  const flag = counts.has('🏁') ? ['🚩'] : [];
  markFor('start', [...STARTS, ...flag, isNumbered ? '2' : '6'], 'SsA6🐭');
  markFor('goal', [...GOALS, isNumbered ? '3' : '9'], 'GgEeFfB🧀');
  if (isZeroWall) assignCosts();
  if (legend.get('1') === 'floor' && [...legend.values()].some((each) => typeof each === 'number'))
    notes.push(msg('mazeSymbol.costs'));

  const guessed = [...legend].filter(
    ([symbol, role]) => typeof role === 'string' && !given.has(symbol) && !/^[#.SG ]$/.test(symbol),
  );
  if (spelling === 'cs50' && guessed.every(([symbol]) => 'AB'.includes(symbol)))
    notes.push(msg('mazeSymbol.cs50'));
  else if (guessed.length > 0)
    notes.push(msg('mazeSymbol.guessed', { meanings: inOrder(guessed.map(describeMeaning)) }));
  return legend;
}
