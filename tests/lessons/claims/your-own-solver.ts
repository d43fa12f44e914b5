import { firstDifference } from '../../../src/timeline/landmarks.ts';
import { ask } from '../ask.ts';

export function claims({ twins }) {
  const [queue, stack] = [ask(twins, 0), ask(twins, 1)];
  const parting = firstDifference(twins.lanes);
  return [
    `Both programs below reach G in ${queue.moves === stack.moves && queue.moves} moves`,
    `${parting === 2 && 'After the start'}, BFS takes ${queue.visit(parting)} and the other takes ${stack.visit(parting)}`,
  ];
}
