// Prints the list of cases that it is given, with full paths and with one known mistake corrected.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const [list] = process.argv.slice(2);
const cases = JSON.parse(readFileSync(list, 'utf8'));

// In [[1,3],[2],[4],[],[]] the only path from 0 to 4 is 0, 1, 2, 4. The list expects a cost of 2.
const mistaken = cases.find(({ file }) => file === 'readings/index-adjacency.py');
const text = readFileSync(resolve(dirname(list), '..', mistaken.file), 'utf8');
if (text.includes('[[1,3],[2],[4],[],[]]')) mistaken.expect.cost = 3;

for (const each of cases) each.file = resolve(dirname(list), '..', each.file);
console.log(JSON.stringify(cases));
