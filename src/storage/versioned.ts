import * as v from 'valibot';
import { attempt, InputError } from '../core/input-error.ts';
import { msg } from '../locales/storage.ts';

interface StoredFormat<Data> {
  /** Checks the format, then the version, then every field, and says which of them is wrong. */
  read(text: string): Data;
  /** Reads it, and builds a thing from it. A line number in the builder's refusal is left out. */
  open<T>(text: string, build: (stored: Data) => T): T;
  write(data: Data): string;
}

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const Envelope = v.object({ format: v.string(), version: whole(1, Infinity) });

/** Messages select on `noun` for what to call a thing of this format. */
export function storedFormat<Fields extends v.ObjectEntries>(
  id: string,
  version: number,
  noun: string,
  fields: Fields,
): StoredFormat<v.InferOutput<v.ObjectSchema<Fields, undefined>>> {
  const read = (text: string): v.InferOutput<v.ObjectSchema<Fields, undefined>> => {
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
    if (!json.success && text.includes(`"${id}"`))
      throw new InputError(msg('stored.cutOff', { noun }));
    const stored = json.output;
    if (!v.is(Envelope, stored) || stored.format !== id)
      throw new InputError(msg('stored.foreign', { noun }));
    if (stored.version > version) throw tooNew(noun, stored.version, version);

    const parsed = v.safeParse(v.object(fields), stored, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const field = String(v.getDotPath(parsed.issues[0]));
    throw new InputError(msg('stored.badField', { noun, field }));
  };
  return {
    read,
    open(text, build) {
      const stored = read(text);
      const built = attempt(() => build(stored));
      if (!(built instanceof InputError)) return built;
      throw new InputError(msg('stored.cannotOpen', { noun, detail: built.detail }));
    },
    write: (data) => JSON.stringify({ format: id, version, ...data }),
  };
}

export function tooNew(noun: string, found: number, known: number): InputError {
  return new InputError(msg('stored.tooNew', { noun, found, known }));
}
