import { attempt, InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { parseCellName } from '../../worlds/cell-names.ts';
import { FLOOR, WALL, type Cells } from '../../worlds/cells.ts';
import { Grid } from '../../worlds/grid.ts';
import { FIT, type Importer, type Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { endsInHeader, guessEnds, nameIn, openCell } from './ends.ts';
import { borderOf, countsIn, type Legend, type Role, type Sheet } from './sheet.ts';
import { surveyMaze, type Survey } from './survey.ts';
import { describeSymbol, legendFor } from './symbols.ts';

export const maze: Importer = {
  kind: 'maze',
  fit(source, settings) {
    if (source.picture) return FIT.certain;
    return attempt(() => this.read(source, settings)) instanceof InputError
      ? FIT.possible
      : FIT.likely;
  },
  read(source, settings) {
    const { grid, notes } = mazeIn(surveyMaze(source, symbolsIn(settings.wall)), settings);
    return [{ board: grid, notes }];
  },
};

export interface LegendEntry {
  readonly symbol: string;
  readonly count: number;
  readonly meaning: Role | number | undefined;
}

/** Each symbol of a maze, the commonest first, with its meaning if it has one. Empty if no cells are found. */
export function legendOf(source: Source, settings: Settings): LegendEntry[] {
  const entries = attempt(() => {
    const survey = surveyMaze(source, symbolsIn(settings.wall));
    const { legend } = meaningsIn(survey, settings);
    return [...countsIn(survey.sheet)].map(([symbol, count]) => ({
      symbol,
      count,
      meaning: legend.get(symbol),
    }));
  });
  return entries instanceof InputError ? [] : entries;
}

/** The second half of reading a maze: what its symbols mean, and where it starts and ends. */
function mazeIn(survey: Survey, reading: Settings): { grid: Grid; notes: string[] } {
  const { legend, notes } = meaningsIn(survey, reading);
  return { grid: drawn(survey, legend, reading, notes), notes };
}

function meaningsIn(survey: Survey, reading: Settings): { legend: Legend; notes: string[] } {
  const { sheet, header } = survey;
  const notes = [...survey.notes];
  const told = [...header.legend].filter(([symbol]) => sheet.symbols.includes(symbol));
  if (told.length > 0)
    notes.push(
      `Its own legend gives ${told.map(([symbol, role]) => `${describeSymbol(symbol)} as ${role}`).join(', ')}.`,
    );
  const chosen = chosenIn(sheet, reading);
  // The user's choice of wall overrules the file's whole account of walls and floor.
  const kept = told.filter(
    ([, role]) => reading.wall === undefined || (role !== 'wall' && role !== 'floor'),
  );
  const given: Legend = new Map([...kept, ...chosen]);
  if (given.get('1') === 'floor' && !given.has('0')) given.set('0', 'wall');
  if (given.size === 0 && isOneOpen(survey, reading)) {
    notes.push('Read with "1" as floor and "0" as wall, since only then is there a route.');
    given.set('0', 'wall').set('1', 'floor');
  }
  return { legend: legendFor(sheet, given, notes), notes };
}

function symbolsIn(list = ''): string[] {
  return /.,./.test(list) ? list.split(',') : [...list];
}

function chosenIn(sheet: Sheet, { wall, start, goal = [], legend = [] }: Settings): Legend {
  const present = countsIn(sheet);
  const walls = present.has(wall!) ? [wall!] : symbolsIn(wall);
  if (wall !== undefined && !walls.some((symbol) => present.has(symbol)))
    throw new InputError(
      `the wall "${wall}" is not in this maze, whose symbols are ${[...present.keys()].slice(0, 9).map(describeSymbol).join(', ')}.`,
    );
  const as = (role: Role, symbols: readonly string[]): [string, Role][] =>
    symbols.filter((symbol) => present.has(symbol)).map((symbol) => [symbol, role]);
  return new Map([
    ...as('wall', walls),
    ...as('start', [start ?? []].flat()),
    ...as('goal', [goal].flat()),
    ...legend,
  ]);
}

/** In a bare matrix, 1 is open only if it begins and ends it, is not all of its border, and alone gives a route. */
function isOneOpen(survey: Survey, reading: Settings): boolean {
  const { sheet } = survey;
  const { cells, symbols } = sheet;
  const isOne = (cell: Node): boolean => symbols[cells[cell]] === '1';
  const isBare = [...countsIn(sheet).keys()].every((symbol) => symbol === '0' || symbol === '1');
  if (!isBare || sheet.thinWalls || !isOne(0) || !isOne(cells.length - 1)) return false;
  if (symbols.includes('0') && borderOf(sheet).every(isOne)) return false;
  const hasRoute = (wall: string, floor: string): boolean => {
    try {
      return isJoined(
        drawn(
          survey,
          new Map([
            [wall, 'wall'],
            [floor, 'floor'],
          ]),
          { ...reading, needsEnds: false },
          [],
        ),
      );
    } catch {
      return false;
    }
  };
  return symbols.includes('0') && !hasRoute('1', '0') && hasRoute('0', '1');
}

/** A flood that keeps no record, since a run of BFS on the largest maze would take too much memory. */
function isJoined(grid: Grid): boolean {
  const seen = new Uint8Array(grid.size).fill(1, grid.start, grid.start + 1);
  for (const waiting = [grid.start]; waiting.length > 0;) {
    for (const next of grid.neighbours(waiting.pop()!)) {
      if (grid.isGoal(next)) return true;
      if (!seen[next]) seen[next] = Math.sign(waiting.push(next));
    }
  }
  return false;
}

function drawn(
  { sheet, header }: Survey,
  legend: Legend,
  reading: Settings,
  notes: string[],
): Grid {
  const { width, height, thinWalls } = sheet;
  const cells: Cells = {
    width,
    height,
    thinWalls,
    terrain: new Uint8Array(width * height),
    hasDiagonals: reading.diagonal,
  };
  const meanings = sheet.symbols.map((symbol) => legend.get(symbol));
  const marked = { start: [] as Node[], goal: [] as Node[] };
  for (let cell = 0; cell < cells.terrain.length; cell++) {
    const meaning = meanings[sheet.cells[cell]];
    if (meaning === undefined) throw stray(sheet, cell);
    cells.terrain[cell] = typeof meaning === 'number' ? meaning : meaning === 'wall' ? WALL : FLOOR;
    if (meaning === 'goal' || (meaning === 'start' && marked.start.length < 2))
      marked[meaning].push(cell);
  }
  for (const role of ['start', 'goal'] as const) {
    const names = [reading[role] ?? []]
      .flat()
      .filter((name) => parseCellName(name) || !legend.has(name));
    if (names.length > 0) marked[role] = names.map((name) => openCell(cells, name, role));
  }
  const [start, second] = marked.start;
  if (second !== undefined) {
    const line = sheet.rows?.[Math.floor(second / width)].line;
    throw new InputError(
      `there is a second start, at ${nameIn(cells, second)}. The first is at ${nameIn(cells, start)}. Keep one.`,
      line,
    );
  }

  const unmarked = (['start', 'goal'] as const).filter((role) => marked[role].length === 0);
  const told = endsInHeader(cells, header, unmarked, notes);
  const known = {
    start: start ?? told.start,
    goals: marked.goal.length > 0 ? marked.goal : told.goals,
  };
  const missing = known.start === undefined ? 'start' : known.goals.length === 0 && 'goal';
  if (missing && reading.needsEnds)
    throw new InputError(
      `the maze has no ${missing}. Mark a cell with "${missing[0].toUpperCase()}", or name one with the ${missing} option.`,
    );
  const ends = missing ? guessEnds(cells, sheet, known, notes) : known;
  return new Grid(cells, ends.start!, ends.goals);
}

function stray({ symbols, cells, width, rows }: Sheet, cell: Node): InputError {
  const row = rows?.[Math.floor(cell / width)];
  const x = (cell % width) + 1;
  const advice = row
    ? 'Change it to # . S or G'
    : 'A colour marks only one cell, so remove any solution and scale the picture by a whole number';
  const place = !row
    ? `at ${nameIn({ width } as Cells, cell)}`
    : row.indent === undefined
      ? `in cell ${x}`
      : `in column ${x + row.indent}`;
  return new InputError(
    `${describeSymbol(symbols[cells[cell]])} ${place} is not a maze symbol here. ${advice}, or say that it is a wall, the start or a goal.`,
    row?.line,
  );
}
