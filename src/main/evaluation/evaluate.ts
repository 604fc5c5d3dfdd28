import { once } from 'node:events';
import type { Turn } from '@shared/turn';
import { attemptOf } from './attempt';
import { type Marked, mark } from './marking';
import type { TestQuestion } from './question';
import { summarise } from './summary';

/** A model that is not there fails every question the same way. */
const FAILURES_IN_A_ROW = 3;

interface Run {
  ask(question: TestQuestion): Promise<Turn>;
  /** Aborting ends the run with what it has. */
  signal: AbortSignal;
  onProgress(done: number): void;
}

export async function evaluate(questions: TestQuestion[], { ask, signal, onProgress }: Run) {
  const stopped = once(signal, 'abort').then(() => undefined);
  const results: Marked[] = [];
  let model: string | undefined;
  let failures = 0;
  for (const question of questions) {
    const turn = signal.aborted ? undefined : await Promise.race([ask(question), stopped]);
    if (!turn) break;
    const result = mark(question, attemptOf(turn));
    model = turn.model;
    onProgress(results.push(result));
    failures = result.verdict === 'failed' ? failures + 1 : 0;
    if (failures === FAILURES_IN_A_ROW) break;
  }
  const kinds = [...new Set(results.flatMap(({ kind }) => kind || []))];
  return {
    model,
    questions: questions.length,
    summary: summarise(results),
    kinds: kinds.map((kind) => ({ kind, summary: summarise(results.filter((result) => result.kind === kind)) })),
    results,
  };
}
export type Evaluation = Awaited<ReturnType<typeof evaluate>>;
