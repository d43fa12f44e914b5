import { expect, test } from 'vitest';
import { withFile } from '../../src/ui/common/files.ts';
import { Notices } from '../../src/ui/common/notices.svelte.ts';

test('the file that was chosen last opens, though an earlier one takes longer to read', async () => {
  const [notices, opened] = [new Notices(), []];
  const use = (bytes) => void opened.push(new TextDecoder().decode(bytes));
  const large = new File(['large'], 'large.txt');
  let arrive;
  large.arrayBuffer = () => new Promise((resolve) => (arrive = resolve));

  const first = withFile(large, notices, use);
  await withFile(new File(['small'], 'small.txt'), notices, use);
  arrive(new TextEncoder().encode('large').buffer);
  await first;
  expect(opened).toEqual(['small']);
});
