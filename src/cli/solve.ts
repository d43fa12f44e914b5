import { ENGLISH } from '../locales/format.ts';
import { InputError } from '../core/input-error.ts';
import { record } from '../core/record.ts';
import { anyOf } from '../core/words.ts';
import type { Text } from '../locales/message.ts';
import { assertFits, cautionsFor, titleOf } from '../solvers/config.ts';
import { OPTION_NAMES, OPTIONS, parseOptions, type OptionName } from '../solvers/options.ts';
import { findSolver, SOLVERS } from '../solvers/find-solver.ts';
import { asJson, asText } from './answer.ts';
import type { Arguments, Command } from './command.ts';
import { FILE_FLAGS, openBoard } from './open-board.ts';
import { shortcutFor } from './shortcuts.ts';
import { printLines } from './streams.ts';

const flagFor = (option: OptionName): string =>
  option.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);

const inEnglish = (text: Text): string => ENGLISH.textOf(text);

export const solve: Command = {
  name: 'solve',
  operands: 'FILE',
  summary: 'Draws the board and the route. For FILE, - reads standard input.',
  flags: {
    solver: { value: 'ID', help: `${anyOf(SOLVERS.map((solver) => solver.id))} (default bfs)` },
    ...FILE_FLAGS,
    ...Object.fromEntries(
      OPTION_NAMES.map((name) => {
        const [value, help] = OPTIONS[name].help;
        return [flagFor(name), { value, help }];
      }),
    ),
    steps: { help: 'prints every step first' },
    json: { help: 'prints the outcome as JSON' },
  },

  async run({ operands, flags }: Arguments): Promise<void> {
    if (operands.length !== 1) {
      throw new InputError(
        'solve needs one maze file, graph or puzzle, or - to read standard input.',
      );
    }
    const solver = findSolver(flags.solver?.[0] ?? 'bfs');
    const given = OPTION_NAMES.filter((name) => flags[flagFor(name)]);
    const options = parseOptions(
      Object.fromEntries(given.map((name) => [name, flags[flagFor(name)]![0]])),
    );
    const config = { solver, options };
    const { board, notes: assumed } = await openBoard(operands[0], flags);
    const notes = assumed.map(inEnglish);
    assertFits(config, board);
    for (const name of given) {
      if (name === 'convention' || solver.options.includes(name)) continue;
      notes.push(`--${flagFor(name)} makes no difference to ${solver.id}.`);
    }

    const wanted = { hasOptions: given.length > 0, wantsSteps: Boolean(flags.steps) };
    const shortcut = shortcutFor(board, solver, wanted);
    const trace = shortcut ? undefined : record(solver.search(board, options));
    const answer = {
      title: ENGLISH.textOf(titleOf(config)),
      board,
      outcome: (shortcut ?? trace!).outcome,
      notes: [...notes, ...(shortcut?.notes ?? cautionsFor(config, board).map(inEnglish))],
      steps: flags.steps && (trace ?? ([] as const)),
    };
    await printLines(flags.json ? asJson(answer) : asText(answer));
  },
};
