// The common functions of Node's `assert`, with which programs often check their own results.
import { isObject } from '../runtime/shapes.ts';
import { inspect } from './inspect.ts';

type Comparison = (actual: unknown, expected: unknown) => boolean;

const isLooselyEqual: Comparison = (a, b) => a == b || Object.is(a, b);

function deeply(areEqual: Comparison): Comparison {
  const entriesOf = (value: object): unknown[][] =>
    value instanceof Map || value instanceof Set ? [...value.entries()] : Object.entries(value);
  return function areAlike(a, b): boolean {
    if (!isObject(a) || !isObject(b) || a === b) return areEqual(a, b);
    if (String(Array.isArray(a) && a.length) !== String(Array.isArray(b) && b.length)) return false;
    if (areEqual === Object.is && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b))
      return false;
    const [ours, theirs] = [entriesOf(a), entriesOf(b)];
    const isTheirs = ([key, value]: unknown[]): boolean =>
      theirs.some((entry) => areAlike(key, entry[0]) && areAlike(value, entry[1]));
    return ours.length === theirs.length && ours.every(isTheirs);
  };
}

function ok(holds: unknown, message: unknown = 'The expression evaluated to a falsy value'): void {
  if (holds) return;
  if (message instanceof Error) throw message;
  throw Object.assign(new Error(String(message)), { name: 'AssertionError' });
}

export function makeAssert(isStrict: boolean): object {
  const check =
    (compare: Comparison, wanted: boolean) =>
    (actual: unknown, expected: unknown, message?: unknown): void => {
      if (compare(actual, expected) === wanted) return;
      ok(false, message ?? `${inspect(actual)} ${wanted ? '!==' : '==='} ${inspect(expected)}`);
    };
  const usual = isStrict ? Object.is : isLooselyEqual;
  return Object.assign((holds: unknown, message?: unknown) => ok(holds, message), {
    ...{ ok, fail: (message = 'Failed') => ok(false, message) },
    ...{ equal: check(usual, true), notEqual: check(usual, false) },
    ...{ strictEqual: check(Object.is, true), notStrictEqual: check(Object.is, false) },
    ...{ deepEqual: check(deeply(usual), true), notDeepEqual: check(deeply(usual), false) },
    deepStrictEqual: check(deeply(Object.is), true),
    notDeepStrictEqual: check(deeply(Object.is), false),
    ...(!isStrict && { strict: makeAssert(true) }),
  });
}
