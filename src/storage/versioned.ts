import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';

/** Names a stored format. `noun` is what messages call a thing of that format. */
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
      text.includes(`"${id}"`)
        ? `this ${noun} is cut off or damaged.`
        : `this is not a Mazewalk ${noun}.`,
    );
  }
  if (!v.is(Envelope, stored) || stored.format !== id)
    throw new InputError(`this is not a Mazewalk ${noun}.`);
  if (stored.version > version) throw tooNew(noun, stored.version, version);

  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new InputError(
    `this ${noun} is damaged: "${v.getDotPath(parsed.issues[0])}" is missing or not allowed.`,
  );
}

export function tooNew(noun: string, found: number, known: number): InputError {
  return new InputError(
    `this ${noun} was made by a newer Mazewalk (version ${found}, and this one reads up to version ${known}). Open it in a newer one.`,
  );
}

/** For a maze kept inside a stored thing, whose line numbers would mean nothing to the user. */
export function asDamage<T>(noun: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`this ${noun} cannot be opened: ${error.reason}`);
  }
}
