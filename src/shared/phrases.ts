import { z } from 'zod';
import { checkNameSchema } from './gate';
import { intentTypeSchema } from './intent';
import { wordingSchema } from './wording';

export const MAX_PHRASE_CHARACTERS = 200;
export const MAX_PREVIEW_CHARACTERS = 100_000;
export const BUDGET_RANGE = { min: 20, max: 10_000 };

export const phraseLanguageSchema = z.enum(['en', 'zh-Hans', 'zh-Hant']);
export type PhraseLanguage = z.infer<typeof phraseLanguageSchema>;
export const scopeSchema = z.enum(['words', 'clause', 'sentence']);
export const phrasePlaceSchema = z.enum(['opening', 'closing', 'anywhere']);

/** What a phrase says and how it applies. `*` in its text stands for a few words of one clause. */
export const phraseRuleSchema = z.object({
  text: z.string().max(10 * MAX_PHRASE_CHARACTERS),
  language: phraseLanguageSchema,
  scope: scopeSchema,
  place: phrasePlaceSchema,
  enabled: z.boolean(),
});
export type PhraseRule = z.infer<typeof phraseRuleSchema>;

export const phraseSchema = phraseRuleSchema.extend({
  id: z.string(),
  listId: z.string(),
  /** Written or changed by the user, so an update leaves it alone. */
  own: z.boolean(),
  fired: z.number(),
  /** Why the gate will not apply it: it was stored before such words were refused. */
  danger: wordingSchema.optional(),
});
export type Phrase = z.infer<typeof phraseSchema>;

export const phraseListSchema = z.object({
  id: z.string(),
  name: z.string(),
  version: z.number(),
  builtIn: z.boolean(),
  size: z.number(),
});
export type PhraseList = z.infer<typeof phraseListSchema>;

export const listVersionSchema = z.object({
  version: z.number(),
  at: z.number(),
  summary: wordingSchema,
  /** The first of the phrases that it changed. One that was added has no `before`, and one removed no `after`. */
  changes: z.array(z.object({ before: phraseRuleSchema.optional(), after: phraseRuleSchema.optional() })),
  changed: z.number(),
});
export type ListVersion = z.infer<typeof listVersionSchema>;

/** What a profile sets. A client's falls back on the practice's for whatever it leaves out. */
export const profileSchema = z.object({
  budgets: z.partialRecord(intentTypeSchema, z.number().int().min(BUDGET_RANGE.min).max(BUDGET_RANGE.max)),
  checks: z.partialRecord(checkNameSchema, z.boolean()),
  /** By list id. */
  lists: z.record(z.string().max(100), z.boolean()),
  neverRemove: z.array(z.string().trim().min(1).max(2000)).max(500),
});
export type Profile = z.infer<typeof profileSchema>;

/** A phrase added (no id), changed, or removed (no rule). */
export const phraseChangeSchema = z.object({
  listId: z.string().max(100),
  id: z.string().max(300).optional(),
  rule: phraseRuleSchema.optional(),
});
export type PhraseChange = z.infer<typeof phraseChangeSchema>;

/** A run of a draft, and what the gate, or a change to its phrases, does to it. */
export const stretchSchema = z.object({
  text: z.string(),
  fate: z.enum(['kept', 'removed', 'returned']),
  reason: wordingSchema.optional(),
});
export type Stretch = z.infer<typeof stretchSchema>;

export const replaySchema = z.object({
  examined: z.number(),
  changed: z.number(),
  /** The most recent of those that would change. */
  replies: z.array(z.object({ turnId: z.string(), question: z.string(), stretches: z.array(stretchSchema) })),
});
export type Replay = z.infer<typeof replaySchema>;

export const suggestionSchema = z.object({ rule: phraseRuleSchema, drafts: z.number() });
export type Suggestion = z.infer<typeof suggestionSchema>;

/** What importing a file would do with each of its rows. A `title` is left out unless it is asked for. */
export const importPlanSchema = z.object({
  rows: z.array(
    z.object({
      row: z.number(),
      text: z.string(),
      outcome: z.enum(['added', 'updated', 'unchanged', 'refused']),
      title: z.boolean(),
      rule: phraseRuleSchema.optional(),
      reason: wordingSchema.optional(),
    }),
  ),
  /** The headings, or else the letters, of columns that hold nothing that a phrase has. */
  unusedColumns: z.array(z.string()),
});
export type ImportPlan = z.infer<typeof importPlanSchema>;

export const importReportSchema = z.object({
  added: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  refused: z.array(z.object({ row: z.number(), text: z.string(), reason: wordingSchema })),
  /** The list's version after it, to undo it by. */
  version: z.number(),
});
export type ImportReport = z.infer<typeof importReportSchema>;

export const phraseFormatSchema = z.enum(['txt', 'csv', 'json']);
export type PhraseFormat = z.infer<typeof phraseFormatSchema>;

/** The list that the user's phrases go to unless another is chosen. */
export const OWN_LIST = 'own';
