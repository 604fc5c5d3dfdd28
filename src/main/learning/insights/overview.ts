import type { Overview, Period } from '@shared/calls/insights';
import { ratingSchema } from '@shared/calls/learning';
import { checkNameSchema } from '@shared/gate';
import { intentTypeSchema } from '@shared/intent';
import { stepKindSchema } from '@shared/turn';
import { z } from 'zod';
import type { Database } from '../../store/database';
import { daysSince, periodsOver } from './periods';
import { SHOWN } from './shown';

const MAX_UNANSWERED = 50;
const WITHIN = 'WHERE asked_at >= ? AND asked_at < ?';

const GROUPS = `SELECT intent, rating, count(*) AS turns, sum(drafted) AS drafted, sum(saved) AS saved,
  sum(outcome = 'not-found') AS notFound, sum(outcome = 'failed') AS failed FROM ${SHOWN} ${WITHIN} GROUP BY intent, rating`;
const WARNINGS = `SELECT w.value AS "check", count(*) AS turns FROM ${SHOWN}, json_each(warnings) w ${WITHIN} GROUP BY 1`;
const STEPS = `SELECT s.key AS kind, count(*) AS turns, avg(s.value) AS meanMs
  FROM ${SHOWN}, json_each(steps) s ${WITHIN} GROUP BY 1 ORDER BY meanMs DESC`;
// With a lone max(), SQLite takes the other columns from that row: here, the last time that the question was asked.
const UNANSWERED = `SELECT question, sum(outcome = 'not-found') AS times, max(asked_at) AS askedAt, turn_id AS turnId,
    c.id AS conversationId FROM ${SHOWN} ${WITHIN} AND outcome IN ('not-found', 'answered')
  GROUP BY replace(lower(rtrim(question, ' ?？.。!！')), ' ', '') HAVING outcome = 'not-found'
  ORDER BY times DESC, askedAt DESC LIMIT ${MAX_UNANSWERED}`;

const count = z.number();
const groupRow = z.object({
  intent: intentTypeSchema.nullable(),
  rating: ratingSchema.nullable(),
  turns: count,
  drafted: count,
  saved: count,
  notFound: count,
  failed: count,
});
const warningRow = z.object({ check: checkNameSchema, turns: count });
const stepRow = z.object({ kind: stepKindSchema, turns: count, meanMs: count });
const unansweredRow = z.object({
  question: z.string(),
  times: count,
  askedAt: count,
  turnId: z.string(),
  conversationId: z.string(),
});

function addTo(period: Period, totals: Overview['totals'], group: z.infer<typeof groupRow>): void {
  const { intent, rating, turns } = group;
  if (intent) period.intents[intent] = (period.intents[intent] ?? 0) + turns;
  if (rating) period.ratings[rating] = (period.ratings[rating] ?? 0) + turns;
  for (const field of ['drafted', 'saved'] as const) period[field] += group[field];
  for (const field of ['turns', 'drafted', 'saved', 'notFound', 'failed'] as const) totals[field] += group[field];
  if (rating) totals.rated += turns;
  if (rating === 'good') totals.good += turns;
}

export function overviewOf(database: Database, days: number | null): Overview {
  const first = () => database.get(z.object({ at: count }), `SELECT asked_at AS at FROM ${SHOWN} ORDER BY 1 LIMIT 1`);
  const periods = periodsOver(days ?? daysSince(first()?.at ?? Date.now()));
  const totals = { turns: 0, drafted: 0, saved: 0, rated: 0, good: 0, notFound: 0, failed: 0 };
  for (const period of periods)
    for (const group of database.all(groupRow, GROUPS, period.from, period.to)) addTo(period, totals, group);

  const span = [periods[0]?.from, periods.at(-1)?.to];
  const warned = database.all(warningRow, WARNINGS, ...span);
  return {
    totals,
    periods,
    warnings: checkNameSchema.options.map((check) => warned.find((row) => row.check === check) ?? { check, turns: 0 }),
    steps: database.all(stepRow, STEPS, ...span),
    unanswered: database.all(unansweredRow, UNANSWERED, ...span),
  };
}
