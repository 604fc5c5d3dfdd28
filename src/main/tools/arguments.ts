import { z } from 'zod';

function asObject(given: unknown): unknown {
  if (typeof given !== 'string') return given ?? {};
  try {
    return JSON.parse(given);
  } catch {
    return given;
  }
}

/** Arguments as small models send them: perhaps as a JSON string, with null or "" for what they mean to leave out. */
export function forgiving<Shape>(schema: z.ZodType<Shape>) {
  return z.preprocess((given) => {
    const object = asObject(given);
    if (typeof object !== 'object' || object === null || Array.isArray(object)) return object;
    return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null && value !== ''));
  }, schema);
}

const asText = (given: unknown) => (typeof given === 'number' || Array.isArray(given) ? String(given) : given);

/** Text, which may arrive as a number or a list. Its limit stays out of the schema that the model has to read. */
export const text = (maxCharacters: number) =>
  z.preprocess(
    asText,
    z
      .string()
      .trim()
      .refine(({ length }) => length > 0 && length <= maxCharacters, `expected 1 to ${maxCharacters} characters`),
  );

/** A whole number, which may arrive as "14" or "[2]". */
export const wholeNumber = z.preprocess(
  (given) => (typeof given === 'string' && /\d/.test(given) ? Number(given.replace(/[[\],\s]/g, '')) : given),
  z.number().refine(Number.isInteger, 'expected a whole number'),
);

const bare = (word: string) => word.toLowerCase().replace(/[\s_-]|s$/g, '');

/** One of `choices`, whatever its case, spacing or number. `aliases` gives other names for them. */
export function oneOf<const Choice extends string>(choices: Choice[], aliases: Record<string, NoInfer<Choice>> = {}) {
  const names = [...choices.map((choice) => [choice, choice] as const), ...Object.entries(aliases)];
  return z.preprocess(
    (given) => names.find(([name]) => bare(name) === bare(String(given)))?.[1] ?? given,
    z.enum(choices),
  );
}
