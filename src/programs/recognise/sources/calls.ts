import type { Frame } from '../../execution.ts';
import { functionOf, type ProgramIndex } from '../program.ts';
import { byTime, groupBy, recordOf } from '../values.ts';
import type { Operation, Source } from './source.ts';

/** For each outermost call of a recursive function, that call and those inside it. */
export function callSources(program: ProgramIndex): Source[] {
  return program.functions.flatMap((calls) => {
    const roots = new Map<Frame, Frame>();
    for (const call of calls) {
      // A search may call itself through a callback or a helper.
      const { caller } = call;
      const outer = [caller, caller?.caller, caller?.caller?.caller].find(
        (frame) => frame && functionOf(frame) === functionOf(call),
      );
      roots.set(call, outer ? roots.get(outer)! : call);
    }
    const groups = groupBy(calls, (call) => roots.get(call));
    return groups.size < calls.length
      ? [...groups.values()].map((each) => sourceOf(each, program))
      : [];
  });
}

function sourceOf(calls: readonly Frame[], { execution }: ProgramIndex): Source {
  const [frame] = calls;
  const operations = calls.flatMap(({ called, began, returned }, entry): Operation[] => {
    const push = { time: began <= execution.end ? began : called, event: 'push', entry } as const;
    return returned > execution.end ? [push] : [push, { time: returned, event: 'pop', entry }];
  });
  const entries = calls.map(({ parameters, began }) => ({
    datum: recordOf(parameters, began),
    time: began,
  }));
  return {
    kind: 'calls',
    name: frame.name,
    objects: [],
    frame,
    entries,
    operations: operations.sort(byTime),
    end: Math.min(frame.returned, execution.end),
  };
}
