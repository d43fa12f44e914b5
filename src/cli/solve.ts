import { ENGLISH } from '../locales/format.ts';
import { InputError } from '../core/input-error.ts';
import { relevantNotes } from '../importers/relevant-notes.ts';
import { msg } from '../locales/editor.ts';
import type { Text } from '../locales/message.ts';
import { assertFits } from '../solvers/config.ts';
import { OPTION_NAMES, OPTIONS, parseOptions, type OptionName } from '../solvers/options.ts';
import { findSolver, SOLVERS } from '../solvers/find-solver.ts';
import { PURPOSES } from '../solvers/solver.ts';
import { asJson, asText, type Answer } from './answer.ts';
import type { Arguments, Command } from './command.ts';
import { answerFor } from './find-answer.ts';
import { boardReader, FILE_FLAGS } from './open-board.ts';
import { interruptibly, withProgress } from './progress.ts';
import { printLines } from './streams.ts';

const flagFor = (option: OptionName): string =>
  option.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);

const inEnglish = (text: Text): string => ENGLISH.textOf(text);

/** Each question, and the solvers that answer it. */
function solversByPurpose(): string[] {
  const questions = PURPOSES.map((purpose) => inEnglish(msg(`solverPurpose.${purpose}`)));
  const width = Math.max(...questions.map(({ length }) => length)) + 2;
  return PURPOSES.map((purpose, i) => {
    const ids = SOLVERS.filter(({ builtIn }) => builtIn!.purpose === purpose).map(({ id }) => id);
    return `  ${questions[i].padEnd(width)}${ids.join(', ')}`;
  });
}

export const solve: Command = {
  name: 'solve',
  operands: 'FILE',
  summary:
    'Runs a solver, and prints the path or its other result. For FILE, - reads standard input.',
  flags: {
    solver: {
      value: 'ID',
      help: 'one of those below (default bfs, or a faster one for a hard puzzle)',
    },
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
  moreHelp: ['Solvers:', ...solversByPurpose()],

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
      solver.id,
    );
    const request = {
      config: { solver, options },
      isSolverChosen: Boolean(flags.solver),
      isGoalChosen: Boolean(flags.goal),
      hasOptions: given.length > 0,
      wantsSteps: Boolean(flags.steps),
    };
    const readBoard = await boardReader(operands[0], flags, solver);
    const answer = await withProgress('Reading the board', (report) =>
      interruptibly((): Answer => {
        const { board, notes: assumed } = readBoard();
        assertFits(request.config, board);
        const found = answerFor(board, request, report);
        const unused = [
          ...given
            .filter((name) => name !== 'convention' && !solver.options.includes(name))
            .map(flagFor),
          ...(solver.ignores ?? []).filter((end) => flags[end]),
        ];
        const notes = [
          ...relevantNotes(assumed, [solver]).map(inEnglish),
          // A substitute's own note covers every option.
          ...(found.substitute ? [] : unused).map(
            (flag) => `--${flag} makes no difference to ${solver.id}.`,
          ),
          ...found.notes,
        ];
        return { ...found, notes };
      }),
    );
    await printLines(flags.json ? asJson(answer) : asText(answer));
  },
};
