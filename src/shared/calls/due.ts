import { z } from 'zod';
import { languageSchema, wordingSchema } from '../wording';
import { byId, command, idSchema, nothing, query } from './call';
import { savePath } from './desktop';

/** How far ahead the sidebar's count and the reminders look. */
export const SOON_DAYS = 7;

const whose = z.object({ clientId: z.string(), client: z.string(), fileNumber: z.string(), label: z.string() });

const dueItemSchema = whose.extend({
  /** A deadline's own, or one made from the client's for a visa's expiry. */
  id: z.string(),
  kind: z.enum(['deadline', 'visa-expiry']),
  date: z.string(),
  /** For a visa's expiry, the visa, if the profile names it. */
  title: z.string(),
  basis: z.string(),
  daysLeft: z.number(),
});
export type DueItem = z.infer<typeof dueItemSchema>;

const dueRequestSchema = z.object({
  /** Only what is overdue, or due within so many days. */
  days: z.number().int().min(0).max(36_500).optional(),
  clientId: idSchema.nullish(),
  limit: z.number().int().min(1).optional(),
});
export type DueRequest = z.infer<typeof dueRequestSchema>;

const workedSchema = z.object({
  /** Null where the letter gives no clear day to count from. */
  date: z.string().nullable(),
  working: wordingSchema,
  cautions: z.array(wordingSchema),
});
export type Worked = z.infer<typeof workedSchema>;

const proposedSchema = whose.extend({
  ...workedSchema.shape,
  id: z.string(),
  documentId: z.string(),
  document: z.string(),
  quote: z.string(),
  title: z.string(),
  /** The day that the period runs from. Undefined for a letter that names the day itself. */
  from: z.string().nullish(),
});
export type ProposedDeadline = z.infer<typeof proposedSchema>;

/** Given a client, a call keeps to that client's file. */
const within = z.object({ clientId: idSchema.nullish() });
const counted = byId.extend({ from: z.iso.date().optional() });

export const dueCalls = {
  /** Open deadlines and visa expiries, soonest first. */
  list: query(dueRequestSchema, z.object({ total: z.number(), items: z.array(dueItemSchema) })),
  counts: query(nothing, z.object({ overdue: z.number(), soon: z.number(), proposed: z.number() })),
  /** Writes all that is open as one iCalendar file. */
  export: query(
    dueRequestSchema.extend({ path: savePath, language: languageSchema.default('en') }),
    z.object({ deadlines: z.number() }),
  ),
  /** What a desktop reminder should say now, if anything. */
  reminder: query(nothing, wordingSchema.nullable()),

  /** The deadlines that clients' letters set, until each gets a yes or a no. */
  proposed: query(within, z.array(proposedSchema)),
  /** The same period, counted from a day that the user gives. */
  workOut: query(counted, workedSchema),
  accept: command(
    counted.extend({
      ...within.shape,
      title: z.string().trim().min(1).max(300).optional(),
      date: z.iso.date().optional(),
      language: languageSchema.default('en'),
    }),
    z.object({ date: z.string(), title: z.string() }),
  ),
  dismiss: command(within.extend({ ids: z.array(idSchema), dismissed: z.boolean().default(true) }), nothing),

  /** The countries that have a holiday calendar, or one country's states. */
  calendars: query(
    z.object({ country: z.string().max(2).optional(), language: languageSchema }),
    z.array(z.object({ id: z.string(), label: z.string() })),
  ),
};
