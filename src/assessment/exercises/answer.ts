// Judges what the student's function returned.
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/checks.ts';
import type { Message } from '../../locales/message.ts';
import { endingMessage } from '../../programs/ending.ts';
import { HeapObject, type Datum, type Time } from '../../programs/heap-object.ts';
import type { CodeMistake } from '../code-mistakes.ts';
import { excessCost, excessMoves, illegalIn } from '../path-flaws.ts';
import { hasCosts, type Search } from './definition.ts';
import { cellText, type Model } from './model.ts';
import type { Trial } from './trial.ts';
import { pairIn } from './values.ts';
import { flawInWalk, walksOn } from './walks.ts';

export interface Fault {
  readonly kind: 'ending' | 'none' | 'notAPath' | 'illegal' | 'notBest' | 'order';
  readonly sentences: readonly Message[];
  /** What the answer shows by itself. */
  readonly mistake?: CodeMistake;
  readonly path?: readonly Node[];
  readonly time?: Time;
}

export function isNone(datum: Datum | undefined): boolean {
  if (typeof datum !== 'object' || datum === null) return datum === undefined || datum === null;
  return 'text' in datum && datum.text === 'undefined';
}

/** One right answer, which is empty for no path. */
export function wantedOn(model: Model, search: Search): readonly Node[] {
  if (search !== 'wall-follower') return model.bestPath;
  return walksOn(model).find((walk) => model.isGoal(walk.at(-1)!)) ?? [];
}

/** A list's nodes, with undefined for an item that is none. */
export function pathIn(
  datum: Datum | undefined,
  time: Time,
  model: Model,
  isSwapped = false,
): (Node | undefined)[] | undefined {
  if (!(datum instanceof HeapObject) || !datum.isSequence) return undefined;
  return [...datum.itemsAt(time)].map((item) => {
    const pair = model.kind === 'maze' && pairIn(item, time);
    if (pair) return model.find(cellText(isSwapped ? pair.reverse() : pair));
    return model.kind === 'graph' && typeof item === 'string' ? model.find(item) : undefined;
  });
}

export function faultInAnswer(trial: Trial, search: Search): Fault | undefined {
  const { model, execution } = trial;
  const { ending, frames, end } = execution;
  if (ending.kind !== 'finished')
    return { kind: 'ending', sentences: [endingMessage(ending, trial.maxLines)] };

  const isWalk = search === 'wall-follower';
  const mayBeNone = isWalk
    ? walksOn(model).some((walk) => !model.isGoal(walk.at(-1)!))
    : model.distance(model.goal) === Infinity;
  const result = frames[0]?.result;
  if (frames.length > 0 && isNone(result))
    return mayBeNone ? undefined : { kind: 'none', sentences: [msg('check.none')] };

  const path = pathIn(result, end, model);
  if (mayBeNone && (result === false || path?.length === 0))
    return { kind: 'notAPath', sentences: [msg('check.noPath')], mistake: 'empty-for-none' };
  if (path?.length === 0) return { kind: 'none', sentences: [msg('check.none')] };
  if (!path?.every((node) => node !== undefined))
    return { kind: 'notAPath', sentences: [msg('check.notAPath', { world: model.kind })] };
  // A walker may note its cell again as it turns on the spot.
  return faultInPath(isWalk ? path.filter((node, i) => node !== path[i - 1]) : path, search, model);
}

function faultInPath(path: Node[], search: Search, model: Model): Fault | undefined {
  const illegal =
    illegalIn(path, model) ?? (search === 'wall-follower' ? flawInWalk(path, model) : undefined);
  if (illegal)
    return { kind: 'illegal', sentences: [illegal.sentence], mistake: illegal.mistake, path };
  if (search === 'wall-follower') return undefined;

  const twice = path.find((node, i) => path.indexOf(node) < i);
  const excess =
    twice !== undefined
      ? msg('check.repeats', { node: model.name(twice) })
      : search !== 'dfs' &&
        (hasCosts(search) ? excessCost : excessMoves)(path, model.bestPath, model);
  return excess ? { kind: 'notBest', sentences: [excess], path } : undefined;
}
