import type { Variant } from '@shared/calls/learning';
import { intentTypeSchema } from '@shared/intent';
import { type Setup, setupSchema } from '@shared/setup';

const withoutGaps = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

export function varied(setup: Setup, { budgets = {}, ...fields }: Variant): Setup {
  return { ...setup, ...withoutGaps(fields), budgets: { ...setup.budgets, ...withoutGaps(budgets) } };
}

/** What `own` has that `other` does not. Only this is fixed, so that a later change of settings reaches both arms. */
export function differences(own: Setup, other: Setup): Variant {
  const plain = (value: unknown) => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);
  const fields = setupSchema
    .keyof()
    .options.filter((field) => field !== 'budgets' && plain(own[field]) !== plain(other[field]));
  const intents = intentTypeSchema.options.filter((intent) => own.budgets[intent] !== other.budgets[intent]);
  return {
    ...Object.fromEntries(fields.map((field) => [field, own[field]])),
    ...(intents.length > 0 && { budgets: Object.fromEntries(intents.map((intent) => [intent, own.budgets[intent]])) }),
  };
}
