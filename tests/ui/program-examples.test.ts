import { afterAll, expect, test } from 'vitest';
import { nodeSandbox } from '../../src/cli/sandbox/node-sandbox.ts';
import { Execution } from '../../src/programs/execution.ts';
import { recognise } from '../../src/programs/recognise/recognise.ts';
import { EXAMPLES } from '../../src/ui/code/examples.ts';

const sandbox = nodeSandbox();
afterAll(() => sandbox.stop());

test.each(EXAMPLES.map(({ program }) => program))(
  '$name is recognised as what its name says',
  async ({ name, language, source }) => {
    const execution = new Execution(await sandbox.run({ language, source }));
    const { search } = recognise(execution);
    expect(execution.ending.kind).toBe('finished');
    expect(`${search?.method}-${search?.board.kind}`).toBe(name.split('.')[0]);
  },
);
