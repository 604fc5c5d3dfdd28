import { appendFileSync, existsSync } from 'node:fs';
import { z } from 'zod';
import { attemptSchema } from '../../src/main/evaluation/attempt';
import { type Marked, mark } from '../../src/main/evaluation/marking';
import { testQuestionSchema } from '../../src/main/evaluation/question';
import { type SetupName, setupNames } from './contender';
import { linesOf } from './sets';

const resultSchema = z.object({
  set: z.string(),
  model: z.string(),
  setup: z.enum(setupNames),
  question: testQuestionSchema,
  attempt: attemptSchema.extend({
    intent: z.string().optional(),
    gateMs: z.number().optional(),
    searches: z.number().optional(),
  }),
});
export type Result = z.infer<typeof resultSchema>;

export const readResults = (file: string): Result[] => (existsSync(file) ? linesOf(file, resultSchema) : []);
export const keepResult = (file: string, result: Result) => appendFileSync(file, `${JSON.stringify(result)}\n`);

/** How each set-up did on one question. */
export type Round = Partial<Record<SetupName, Marked & Result['attempt']>>;

export interface Comparison {
  title: string;
  setups: SetupName[];
  rounds: Round[];
}

/** One comparison for each set and model. A slow set-up may have answered only some of its questions. */
export function comparisonsIn(results: Result[]): Comparison[] {
  const titleOf = ({ set, model }: Result) => `${set}, ${model}`;
  return [...new Set(results.map(titleOf))].map((title) => {
    const own = results.filter((result) => titleOf(result) === title);
    const setups = setupNames.filter((name) => own.some(({ setup }) => setup === name));
    const rounds = new Map<string, Round>();
    for (const { setup, question, attempt } of own) {
      // The baselines are not asked to cite, so they are not marked on it.
      const documents = setup === 'plain' || setup === 'bare' ? [] : question.documents;
      rounds.set(question.text, { ...rounds.get(question.text), [setup]: mark({ ...question, documents }, attempt) });
    }
    return { title, setups, rounds: [...rounds.values()] };
  });
}

export const resultsOf = (rounds: Round[], setup: SetupName) => rounds.flatMap((round) => round[setup] ?? []);

/** The questions that both Briefdesk and a baseline have answered. */
export const pairedWith = (baseline: SetupName, rounds: Round[]) =>
  rounds.filter((round) => round.briefdesk && round[baseline]);

/** The questions that Briefdesk took for simple. */
export const simpleOnes = (rounds: Round[]) =>
  rounds.filter(({ briefdesk }) => (briefdesk?.intent ?? 'SIMPLE_QUERY') === 'SIMPLE_QUERY');
