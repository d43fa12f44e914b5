import type { Frame } from '../../execution.ts';
import { functionOf, type ProgramIndex } from '../program.ts';
import { byTime, groupBy, isNothing, isScalar, recordOf } from '../values.ts';
import type { Operation, Source } from './source.ts';

/** More outermost calls than this are not tried as the neighbours of one start. */
const MOST_NEIGHBOURS = 100;

/** For each outermost call of a recursive function, that call and those inside it. */
export function callSources(program: ProgramIndex): Source[] {
  return program.functions.flatMap((all) => {
    const ends = lastResumptions(all, program);
    const calls = [...ends.keys()];
    const roots = new Map<Frame, Frame>();
    let [root] = all;
    for (const call of all) {
      const outer = outerCall(call);
      if (outer || ends.has(call)) root = outer ? roots.get(outer)! : call;
      roots.set(call, root);
    }
    const groups = groupBy(calls, (call) => roots.get(call));
    if (groups.size === calls.length) return [];
    const siteOf = ([{ called }]: Frame[]): number => program.stepAt(called).line;
    // As in `for other in graph[start]: visit(other)`.
    const joined = [...groupBy(groups.values(), ([{ caller }]) => caller)].flatMap(
      ([frame, some]): Source[] => {
        if (!frame || some.some((each) => siteOf(each) !== siteOf(some[0]))) return [];
        const end = Math.min(ends.get(some.at(-1)![0])!.returned, program.execution.end);
        const isWorthTrying = some.length > 1 && some.length <= MOST_NEIGHBOURS;
        return isWorthTrying
          ? [{ ...sourceOf(some.flat(), ends, program), frame, end, needsStart: true }]
          : [];
      },
    );
    const single = [...groups.values()].flatMap(withoutWrapper);
    return [...joined, ...single.map((each) => sourceOf(each, ends, program))];
  });
}

/** The calls, and also all but the first if that may only have filled in the default arguments. */
function withoutWrapper(calls: Frame[]): Frame[][] {
  const [first, second] = calls;
  const hasOneChild = second?.returned >= calls.at(-1)!.called && calls.length > 2;
  const given = new Map(second?.parameters);
  const fillsIn = first.parameters.some(
    ([name, value]) => isNothing(value) && isScalar(given.get(name)),
  );
  return hasOneChild && fillsIn ? [calls, calls.slice(1)] : [calls];
}

/** A search may call itself through a callback or a helper. */
function outerCall(call: Frame): Frame | undefined {
  const { caller } = call;
  return [caller, caller?.caller, caller?.caller?.caller].find(
    (frame) => frame && functionOf(frame) === functionOf(call),
  );
}

/** A generator has a new frame each time that it goes on. For each true call, this gives the last. */
function lastResumptions(frames: readonly Frame[], program: ProgramIndex): Map<Frame, Frame> {
  const ends = new Map<Frame, Frame>();
  const firstLine = program.stepsOf(frames[0])[0]?.line;
  const isResumed = (frame: Frame): boolean => {
    const [step] = program.stepsOf(frame);
    return step?.line !== firstLine || step?.after !== undefined;
  };
  const depths = new Map<Frame | undefined, number>();
  const latest: Frame[] = [];
  for (const frame of frames) {
    const depth = (depths.get(outerCall(frame)) ?? -1) + 1;
    depths.set(frame, depth);
    if (!isResumed(frame) || !latest[depth]) latest[depth] = frame;
    ends.set(latest[depth], frame);
  }
  return ends;
}

function sourceOf(
  calls: readonly Frame[],
  ends: ReadonlyMap<Frame, Frame>,
  { execution }: ProgramIndex,
): Source {
  const [frame] = calls;
  const operations = calls.flatMap((call, entry): Operation[] => {
    const [{ called, began }, { returned }] = [call, ends.get(call)!];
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
    end: Math.min(ends.get(frame)!.returned, execution.end),
  };
}
