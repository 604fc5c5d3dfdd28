import type { LearnedBudget, Rating } from '@shared/calls/learning';
import { type Budgets, defaultBudgets, type IntentType, intentTypeSchema } from '@shared/intent';
import type { Turn } from '@shared/turn';
import { z } from 'zod';
import { type Database, flag } from '../../store/database';
import { say } from '../wording';
import { boundsAround, climb, evidenceSchema, type Signal } from './staircase';

const row = z.object({ anchor: z.number(), value: z.number(), locked: flag });
const signalRow = evidenceSchema.extend({ turnId: z.string() });
const WEAK: Signal[] = ['opened', 'restored'];

/** Each intent's budget, as the user's feedback has moved it. */
export function budgetsIn(database: Database) {
  const stateOf = (intent: IntentType) =>
    database.get(row, 'SELECT anchor, value, locked FROM budgets WHERE intent = ?', intent) ?? {
      anchor: defaultBudgets[intent],
      value: defaultBudgets[intent],
      locked: false,
    };

  function keep(intent: IntentType, change: Partial<z.infer<typeof row>>): void {
    const { anchor, value, locked } = { ...stateOf(intent), ...change };
    database.run('INSERT OR REPLACE INTO budgets VALUES (?, ?, ?, ?)', intent, anchor, value, locked);
  }

  /** One signal a turn, the strongest: a rating, else restoring trimmed text, else opening it. */
  function evidenceFor(intent: IntentType) {
    const sql =
      'SELECT turn_id AS turnId, signal, budget, length FROM budget_signals WHERE intent = ? ORDER BY position';
    const strength = ({ signal }: { signal: Signal }) => (WEAK.includes(signal) ? WEAK.indexOf(signal) : WEAK.length);
    const strongest = new Map<string, z.infer<typeof signalRow>>();
    for (const found of database.all(signalRow, sql, intent)) {
      const rival = strongest.get(found.turnId);
      if (!rival || strength(found) > strength(rival)) strongest.set(found.turnId, found);
    }
    return [...strongest.values()];
  }

  function reasonFor(intent: IntentType) {
    const { anchor, value, locked } = stateOf(intent);
    if (locked) return say('budget-locked');
    const evidence = evidenceFor(intent);
    const count = (...signals: Signal[]) => evidence.filter(({ signal }) => signals.includes(signal)).length;
    const counts = { long: count('too-long'), short: count('too-short'), weak: count(...WEAK) };
    if (counts.long + counts.short + counts.weak === 0)
      return say(anchor === defaultBudgets[intent] ? 'budget-untouched' : 'budget-adopted');
    const { least, most } = boundsAround(anchor);
    const way =
      value === least ? 'least' : value === most ? 'most' : value < anchor ? 'down' : value > anchor ? 'up' : 'level';
    return say('budget-moved', { ...counts, way });
  }

  function learn({ intent }: Turn, change: (type: IntentType) => void): void {
    if (!intent) return;
    database.transaction(() => {
      const { anchor, locked } = stateOf(intent.type);
      if (locked) return;
      change(intent.type);
      keep(intent.type, { value: climb(anchor, evidenceFor(intent.type)) });
    });
  }

  function add({ id, reply }: Turn, intent: IntentType, signal: Signal): void {
    if (!reply || reply.voice === 'notice') return;
    database.run(
      `INSERT INTO budget_signals (intent, turn_id, signal, budget, length) SELECT ?1, ?2, ?3, ?4, ?5
         WHERE NOT EXISTS (SELECT 1 FROM budget_signals WHERE turn_id = ?2 AND signal = ?3)`,
      intent,
      id,
      signal,
      reply.gate.budget,
      reply.gate.length,
    );
  }

  return {
    current: () =>
      Object.fromEntries(intentTypeSchema.options.map((intent) => [intent, stateOf(intent).value])) as Budgets,
    /** `byHand` is what the practice's profile sets, which wins. */
    list: (byHand: Partial<Budgets>): LearnedBudget[] =>
      intentTypeSchema.options.map((intent) => {
        const { anchor, value, locked } = stateOf(intent);
        const fromProfile = byHand[intent] !== undefined;
        const reason = fromProfile ? say('budget-from-profile') : reasonFor(intent);
        const shown = { intent, default: defaultBudgets[intent], value: byHand[intent] ?? value };
        return { ...shown, ...boundsAround(anchor), locked, fromProfile, reason };
      }),
    noteRating: (turn: Turn, rating: Rating | null) =>
      learn(turn, (intent) => {
        const signal = evidenceSchema.shape.signal.safeParse(rating).data;
        const sql = `DELETE FROM budget_signals WHERE turn_id = ? AND signal NOT IN ('opened', 'restored', ?)`;
        database.run(sql, turn.id, signal ?? '');
        if (signal) add(turn, intent, signal);
      }),
    noteWeak: (turn: Turn, signal: 'opened' | 'restored') => learn(turn, (intent) => add(turn, intent, signal)),
    lock: (intent: IntentType, locked: boolean) => database.transaction(() => keep(intent, { locked })),
    /** Forgets the feedback so far, and starts again from `anchor`. */
    reset: (intent: IntentType, anchor = defaultBudgets[intent]) =>
      database.transaction(() => {
        database.run('DELETE FROM budget_signals WHERE intent = ?', intent);
        keep(intent, { anchor, value: anchor });
      }),
  };
}
export type LearnedBudgets = ReturnType<typeof budgetsIn>;
