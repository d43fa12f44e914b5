import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { msg } from '../locales/storage.ts';

/** Names a stored format. Messages select on `noun` for what to call a thing of that format. */
interface Format<Schema extends v.GenericSchema> {
  readonly id: string;
  readonly noun: string;
  readonly version: number;
  readonly schema: Schema;
}

const Envelope = v.object({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export function writeVersioned<Schema extends v.GenericSchema>(
  { id, version }: Format<Schema>,
  data: v.InferInput<Schema>,
): string {
  return JSON.stringify({ format: id, version, ...(data as object) });
}

/** Checks the format, then the version, then every field, and says which of them is wrong. */
export function readVersioned<Schema extends v.GenericSchema>(
  format: Format<Schema>,
  text: string,
): v.InferOutput<Schema> {
  const { id, noun, version, schema } = format;
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new InputError(
      msg(text.includes(`"${id}"`) ? 'stored.cutOff' : 'stored.foreign', { noun }),
    );
  }
  if (!v.is(Envelope, stored) || stored.format !== id)
    throw new InputError(msg('stored.foreign', { noun }));
  if (stored.version > version) throw tooNew(noun, stored.version, version);

  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = String(v.getDotPath(parsed.issues[0]));
  throw new InputError(msg('stored.badField', { noun, field }));
}

export function tooNew(noun: string, found: number, known: number): InputError {
  return new InputError(msg('stored.tooNew', { noun, found, known }));
}

/** For a maze kept inside a stored thing, whose line numbers would mean nothing to the user. */
export function asDamage<T>(noun: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(msg('stored.cannotOpen', { noun, detail: error.detail }));
  }
}
