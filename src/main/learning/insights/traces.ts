import { type Trace, type TraceFilter, traceSchema } from '@shared/calls/insights';
import { z } from 'zod';
import { LABEL } from '../../clients/register';
import { type Database, json } from '../../store/database';
import { SHOWN } from './shown';

/** Each has one blank, for the filter's value. */
const CONDITIONS: Record<keyof TraceFilter, string> = {
  from: 'asked_at >= ?',
  to: 'asked_at < ?',
  intent: 'intent = ?',
  outcome: 'outcome = ?',
  tool: 'EXISTS (SELECT 1 FROM json_each(tools) WHERE value = ?)',
  warning: `EXISTS (SELECT 1 FROM json_each(warnings) WHERE ? IN (value, 'any'))`,
  rating: `? IN (coalesce(rating, 'none'), iif(rating IS NULL, 'none', 'any'))`,
  step: 'steps ->> ? IS NOT NULL',
  edited: '(saved > 0) = ?',
  text: `instr(lower((SELECT t.question || ' ' || t.text FROM turns t WHERE t.id = f.turn_id) || ' ' || coalesce(correction, '') || ' ' ||
    coalesce((SELECT group_concat(name, ' ') FROM turn_documents d JOIN documents ON id = document_id
      WHERE d.turn_id = f.turn_id), '')), lower(?)) > 0`,
};

const row = traceSchema.extend({ tools: json(traceSchema.shape.tools), warnings: json(traceSchema.shape.warnings) });

export function findTraces(
  database: Database,
  { offset, limit, ...filter }: TraceFilter & { offset: number; limit: number },
): { traces: Trace[]; total: number } {
  const used = (Object.keys(CONDITIONS) as (keyof TraceFilter)[]).filter((name) => filter[name] !== undefined);
  const values = used.map((name) => filter[name]);
  const matching = `FROM ${SHOWN} WHERE ${['1', ...used.map((name) => CONDITIONS[name])].join(' AND ')}`;
  const slowest = filter.step ? [filter.step] : [];
  const sql = `SELECT turn_id AS turnId, c.id AS conversationId, (SELECT ${LABEL} FROM clients c WHERE c.id = client_id) AS client,
      asked_at AS askedAt, question, intent, outcome, ms, tools, warnings, rating
    ${matching} ORDER BY ${filter.step ? 'steps ->> ? DESC,' : ''} asked_at DESC, turn_id LIMIT ? OFFSET ?`;
  return {
    traces: database.all(row, sql, ...values, ...slowest, limit, offset),
    total: database.get(z.object({ total: z.number() }), `SELECT count(*) AS total ${matching}`, ...values)?.total ?? 0,
  };
}
