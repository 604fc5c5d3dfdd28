import { z } from 'zod';
import { wordingSchema } from './wording';

export const checkNameSchema = z.enum([
  'length',
  'redundancy',
  'relevance',
  'completeness',
  'tone',
  'figures',
  'claims',
]);
export type CheckName = z.infer<typeof checkNameSchema>;

/** What a failed check asks of the turn: to show its warning, to have the model try again, or to quote the sources. */
const remedySchema = z.enum(['warn', 'retry', 'quote']);

const checkSchema = z.object({
  name: checkNameSchema,
  status: z.enum(['pass', 'fixed', 'warn']),
  detail: wordingSchema,
  /** Set with every warning, except in turns of store format 1. */
  remedy: remedySchema.optional(),
});
export type Check = z.infer<typeof checkSchema>;

/** A removal, with offsets into the draft. */
export const editSchema = z.object({
  rule: z.string(),
  start: z.number(),
  end: z.number(),
  check: checkNameSchema,
  reason: wordingSchema,
  phraseId: z.string().optional(),
});
export type Edit = z.infer<typeof editSchema>;

/** A figure in the reply, with offsets into the gated text. */
export const figureSchema = z.object({
  text: z.string(),
  status: z.enum(['supported', 'derived', 'unsupported', 'unchecked']),
  start: z.number(),
  end: z.number(),
  /** The citation number of the source that holds it. */
  source: z.number().optional(),
  working: z.string().optional(),
  /** Only the user's own words give it, so it is `unchecked`. */
  fromUser: z.boolean().optional(),
  /** It names something, as a visa's or a form's number does. */
  isName: z.boolean().optional(),
});
export type Figure = z.infer<typeof figureSchema>;

/** Those that may be counted as checked: values that were held against a document or a tool's result. */
export const checkedFigures = (figures: Figure[]): Figure[] =>
  figures.filter(({ status, isName }) => !isName && (status === 'supported' || status === 'derived'));

/** A sentence that states a fact, with offsets into the gated text. */
export const claimSchema = z.object({
  text: z.string(),
  start: z.number(),
  end: z.number(),
  status: z.enum(['backed', 'contradicted', 'unconfirmed', 'unchecked']),
  /** The citation number of the source that backs or contradicts it, or else comes closest. */
  source: z.number().optional(),
  /** That source's own words. */
  quote: z.string().optional(),
  document: z.string().optional(),
  location: z.string().optional(),
  /** The document's date of effect, as YYYY-MM-DD. */
  effectiveFrom: z.string().optional(),
  /** What settled it: the source's very words, exact comparison, the entailment model or the chat model. */
  by: z.enum(['wording', 'comparison', 'entailment', 'chat-model']).optional(),
  /** Why it is not backed. */
  reason: wordingSchema.optional(),
  /** The source's condition or exception that it leaves out. */
  missing: z.string().optional(),
  /** It is `unchecked` because the entailment model was missing or failed. */
  lacksModel: z.boolean().optional(),
});
export type Claim = z.infer<typeof claimSchema>;

/** A citation mark that Briefdesk wrote and the model did not, with offsets into the gated text. */
const addedMarkSchema = z.object({
  start: z.number(),
  end: z.number(),
  source: z.number(),
  /** The sources that the model had cited there. Empty where it had cited none. */
  insteadOf: z.array(z.number()),
});
export type AddedMark = z.infer<typeof addedMarkSchema>;

export const gateResultSchema = z.object({
  text: z.string(),
  checks: z.array(checkSchema),
  edits: z.array(editSchema),
  figures: z.array(figureSchema),
  /** These two are absent from turns of store format 1. */
  claims: z.array(claimSchema).optional(),
  addedMarks: z.array(addedMarkSchema).optional(),
  length: z.number(),
  budget: z.number(),
  /** The phrase lists that were in force. */
  lists: z.array(z.object({ name: z.string(), version: z.number() })),
});
export type GateResult = z.infer<typeof gateResultSchema>;

export const isDoubted = ({ status }: Claim): boolean => status === 'contradicted' || status === 'unconfirmed';

/** Whether the gate found nothing in a reply that its sources contradict or fail to give. */
export function isBacked({ figures, claims = [] }: GateResult): boolean {
  return !claims.some(isDoubted) && figures.every(({ status }) => status !== 'unsupported');
}

export function countsOf(claims: Pick<Claim, 'status'>[]): Record<Claim['status'], number> {
  const counts = { backed: 0, contradicted: 0, unconfirmed: 0, unchecked: 0 };
  for (const { status } of claims) counts[status]++;
  return counts;
}
