import { citedSources, type Turn } from '@shared/turn';
import { z } from 'zod';

/** One go at a question, by Briefdesk or by a set-up that it is measured against. */
export const attemptSchema = z.object({
  text: z.string(),
  ending: z.enum(['answered', 'declined', 'failed']),
  fault: z.string().optional(),
  /** The reader was told to doubt it. */
  warned: z.boolean(),
  cited: z.array(z.string()),
  /** Absent when a call to the model broke off. */
  tokens: z.object({ read: z.number(), written: z.number() }).optional(),
  firstTextMs: z.number(),
  totalMs: z.number(),
  modelMs: z.number(),
});
export type Attempt = z.infer<typeof attemptSchema>;

const endings = {
  answered: 'answered',
  'not-found': 'declined',
  'asked-back': 'declined',
  stopped: 'failed',
  failed: 'failed',
} as const;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function attemptOf(turn: Turn): Attempt {
  const rounds = turn.steps.filter(({ kind }) => kind === 'model');
  const usages = rounds.flatMap(({ usage }) => usage ?? []);
  const tokens = {
    read: sum(usages.map(({ inputTokens }) => inputTokens)),
    written: sum(usages.map(({ outputTokens }) => outputTokens)),
  };
  return {
    text: turn.text,
    ending: endings[turn.ending?.outcome ?? 'failed'],
    fault: turn.ending?.fault?.wording.en,
    warned: turn.reply?.gate.checks.some(({ status }) => status === 'warn') ?? false,
    cited: [...new Set(citedSources(turn).map(({ document }) => document))],
    tokens: usages.length === rounds.length ? tokens : undefined,
    ...(turn.ending?.timings ?? { firstTextMs: 0, totalMs: 0 }),
    modelMs: sum(rounds.map(({ ms }) => ms)),
  };
}
