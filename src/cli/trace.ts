import { InputError } from '../core/input-error.ts';
import { counted } from '../core/words.ts';
import { ENGLISH } from '../locales/format.ts';
import { endingMessage } from '../programs/ending.ts';
import { Execution } from '../programs/execution.ts';
import { recognise } from '../programs/recognise/recognise.ts';
import type { RecognisedSearch } from '../programs/recognise/recognition.ts';
import type { Arguments, Command } from './command.ts';
import { assertCompiled, harmless, openProgram } from './open-program.ts';
import { interruptibly, withProgress } from './progress.ts';
import { nodeSandbox } from './sandbox/node-sandbox.ts';
import { printLines } from './streams.ts';

interface Findings {
  readonly visits: readonly string[] | null;
  readonly method: string | null;
  readonly output: string;
  /** Why the program did not finish. */
  readonly error?: string;
}

function* asText(
  { visits, method, output, error }: Findings,
  search: RecognisedSearch | undefined,
): Generator<string> {
  if (output) yield* [output.replace(/\n$/, ''), ''];
  if (search && visits) {
    const kind = method ? `behaves as ${method}` : 'does not match exactly one built-in solver';
    yield `The search of ${search.boardName} ${kind}, and visits ${counted(visits.length, 'node')}.`;
    yield `Visits: ${visits.join(search.board.point ? ' ' : ', ')}`;
  } else yield 'No search was recognised.';
  if (error) yield error;
}

export const trace: Command = {
  name: 'trace',
  operands: 'FILE',
  summary: 'Runs a Python, JavaScript or TypeScript program, and lists the nodes that it visits.',
  flags: { json: { help: 'prints the visits, the method and the output as JSON' } },

  async run({ operands, flags }: Arguments): Promise<void> {
    if (operands.length !== 1) throw new InputError('trace needs one program file.');
    const program = await openProgram(operands[0]);
    const sandbox = nodeSandbox();
    const { execution, search } = await withProgress('Running the program', async (report) => {
      const recorded = await sandbox.run(program).finally(sandbox.stop);
      assertCompiled(operands[0], recorded);
      report('Looking for a search in its steps');
      return interruptibly(() => {
        const execution = new Execution(recorded);
        return { execution, search: recognise(execution, {}, program.source).search };
      });
    });

    const { ending } = execution;
    const findings: Findings = {
      visits: search?.visits.map((node) => search.board.name(node)) ?? null,
      method: search?.method ?? null,
      output: execution.outputAt(execution.end),
      error: ending.kind === 'finished' ? undefined : ENGLISH.textOf(endingMessage(ending)),
    };
    const lines = flags.json ? [JSON.stringify(findings)] : [...asText(findings, search)];
    await printLines(lines.map(harmless));
  },
};
