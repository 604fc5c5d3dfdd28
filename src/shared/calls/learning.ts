import { z } from 'zod';
import { checkNameSchema } from '../gate';
import { intentTypeSchema } from '../intent';
import { setupSchema } from '../setup';
import { wordingSchema } from '../wording';
import { byId, command, idSchema, nothing, query } from './call';
import { savePath } from './desktop';

export const ratingSchema = z.enum(['good', 'too-long', 'too-short', 'wrong', 'off-point']);
export type Rating = z.infer<typeof ratingSchema>;

const spellings = z.array(z.string().trim().min(1).max(500)).max(20);
/** A right reply holds one of the `answers` and none of the `wrong`. */
export const expectationSchema = z.object({ answers: spellings.min(1), wrong: spellings });
export type Expectation = z.infer<typeof expectationSchema>;

const gateProposalSchema = z.object({
  id: z.string(),
  change: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('protect'), text: z.string() }),
    z.object({ kind: z.literal('switch-off'), check: checkNameSchema }),
  ]),
  /** Whose profile would change; null for the practice's. */
  client: z.object({ id: z.string(), name: z.string() }).nullable(),
  /** In how many replies the user overruled the gate. */
  times: z.number(),
});
export type GateProposal = z.infer<typeof gateProposalSchema>;

const feedbackSchema = z.object({
  rating: ratingSchema.nullable(),
  correction: z.string(),
  test: expectationSchema.nullable(),
  dismissed: z.array(checkNameSchema),
  /** What this turn has just led the gate to propose. */
  proposals: z.array(gateProposalSchema),
});
export type Feedback = z.infer<typeof feedbackSchema>;

const learnedBudgetSchema = z.object({
  intent: intentTypeSchema,
  default: z.number(),
  value: z.number(),
  least: z.number(),
  most: z.number(),
  locked: z.boolean(),
  /** The practice's profile sets it by hand. */
  fromProfile: z.boolean(),
  reason: wordingSchema,
});
export type LearnedBudget = z.infer<typeof learnedBudgetSchema>;

export const armNameSchema = z.enum(['a', 'b']);
export type ArmName = z.infer<typeof armNameSchema>;

/** What an arm fixes. The rest follows the settings. */
export const variantSchema = setupSchema
  .extend({ budgets: z.partialRecord(intentTypeSchema, z.number().int().min(20).max(5_000)) })
  .partial();
export type Variant = z.infer<typeof variantSchema>;

const planSchema = z.object({
  name: z.string().trim().min(1).max(200),
  kind: z.enum(['assigned', 'side-by-side']),
  a: variantSchema,
  b: variantSchema,
});
export type Plan = z.infer<typeof planSchema>;

export const experimentSchema = planSchema.extend({
  id: z.string(),
  startedAt: z.number(),
  endedAt: z.number().nullable(),
  adopted: armNameSchema.nullable(),
});
export type Experiment = z.infer<typeof experimentSchema>;

/** With its 95% interval; null while there is not enough data. */
const estimateSchema = z.object({ value: z.number(), low: z.number(), high: z.number() }).nullable();
export type Estimate = z.infer<typeof estimateSchema>;

const armReportSchema = z.object({
  conversations: z.number(),
  turns: z.number(),
  failed: z.number(),
  /** The share of conversations that rated it good or, side by side, preferred it. */
  satisfaction: estimateSchema,
  length: estimateSchema,
  ms: estimateSchema,
  warnings: estimateSchema,
});

const reportSchema = z.object({
  verdict: z.enum(['not-enough-data', 'no-difference', 'a', 'b']),
  /** The head-to-head results that the verdict rests on. */
  wins: z.object({ a: z.number(), b: z.number() }),
  a: armReportSchema,
  b: armReportSchema,
});
export type Report = z.infer<typeof reportSchema>;

const byTurn = z.object({ turnId: idSchema });
const byPair = z.object({ turnIds: z.tuple([idSchema, idSchema]) });

const comparisonSchema = z.object({
  /** `unfit` when one reply failed or was stopped, so that a vote would not be fair; `alike` when they are the same. */
  state: z.enum(['answering', 'open', 'unfit', 'alike', 'voted']),
  /** The turn that won; null for a tie, or before the vote. */
  preferred: z.string().nullable(),
  /** Each turn's arm, in the order asked. Empty until the vote. */
  revealed: z.array(z.object({ arm: armNameSchema, variant: variantSchema })),
});
export type Comparison = z.infer<typeof comparisonSchema>;

export const learningCalls = {
  feedback: query(byTurn, feedbackSchema),
  /** A null rating takes the rating back. With `test`, the turn also becomes a question for `briefdesk eval`. */
  rate: command(
    byTurn.extend({
      rating: ratingSchema.nullable(),
      correction: z.string().trim().max(5_000).default(''),
      test: expectationSchema.nullable().default(null),
    }),
    nothing,
  ),
  /** What a test question made from this correction might expect. */
  suggestTest: query(
    byTurn.extend({ correction: z.string().max(5_000) }),
    z.object({ answers: z.array(z.string()), wrong: z.array(z.string()) }),
  ),
  noteOpenedTrimmed: command(byTurn, nothing),
  noteDismissed: command(byTurn.extend({ check: checkNameSchema }), nothing),

  budgets: query(nothing, z.array(learnedBudgetSchema)),
  lockBudget: command(z.object({ intent: intentTypeSchema, locked: z.boolean() }), nothing),
  resetBudget: command(z.object({ intent: intentTypeSchema }), nothing),

  proposals: query(nothing, z.array(gateProposalSchema)),
  decideProposal: command(byId.extend({ accept: z.boolean() }), nothing),

  /** How many test questions the practice (a null client) and each client have. */
  testSets: query(nothing, z.array(z.object({ client: gateProposalSchema.shape.client, questions: z.number() }))),
  /** Writes JSON Lines for `briefdesk eval`, and returns how many. */
  exportTests: query(z.object({ clientId: idSchema.nullable(), path: savePath }), z.number()),

  /** The practice's set-up as it stands, and the phrase lists that an arm can choose from. */
  setup: query(
    nothing,
    z.object({
      setup: setupSchema,
      lists: z.array(z.object({ id: z.string(), name: z.string(), inForce: z.boolean() })),
    }),
  ),
  experiments: query(nothing, z.array(experimentSchema.extend({ report: reportSchema }))),
  startExperiment: command(planSchema, experimentSchema),
  endExperiment: command(byId, nothing),
  /** Makes this arm the practice's set-up, and ends the experiment. */
  adopt: command(byId.extend({ arm: armNameSchema }), nothing),
  removeExperiment: command(byId, nothing),
  /** Whether this reply is one of two that wait for a vote, so that nothing may tell its set-up. */
  isBlind: query(byTurn, z.boolean()),
  comparison: query(byPair, comparisonSchema),
  /** A null `preferred` is a tie. A vote is final, because it lifts the blind. */
  vote: command(byPair.extend({ preferred: idSchema.nullable() }), nothing),
};
