import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import type { TestQuestion } from '../../src/main/evaluation/question';
import { readQuestions } from '../../src/main/evaluation/question-file';

export interface QuestionSet {
  name: string;
  /** A folder of documents. */
  documents: string;
  questions: TestQuestion[];
}

export function linesOf<Line>(file: string, schema: z.ZodType<Line>): Line[] {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => schema.parse(JSON.parse(line)));
}

/** A fixed shuffle, so that the first few questions are a fair sample and a longer run begins with a shorter one's. */
function shuffled(questions: TestQuestion[]): TestQuestion[] {
  const byDigest = new Map(questions.map((one) => [createHash('sha256').update(one.text).digest('hex'), one]));
  return [...byDigest].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, question]) => question);
}

/** A folder with `docs/` and `questions.jsonl`. */
export async function practiceSet(folder: string): Promise<QuestionSet> {
  return {
    name: basename(resolve(folder)),
    documents: join(folder, 'docs'),
    questions: shuffled(await readQuestions(join(folder, 'questions.jsonl'))),
  };
}

const passageSchema = z.object({ id: z.string(), text: z.string() });
const querySchema = z.object({ text: z.string(), relevant: z.array(z.string()), answers: z.array(z.string()).min(1) });

/** A folder with `corpus.jsonl` and `queries.jsonl`. Each passage becomes a document under `scratch`. */
export function retrievalSet(folder: string, scratch: string): QuestionSet {
  const name = basename(resolve(folder));
  const documents = join(scratch, `${name}-documents`);
  mkdirSync(documents);
  const files = new Map<string, string>();
  for (const [at, { id, text }] of linesOf(join(folder, 'corpus.jsonl'), passageSchema).entries()) {
    files.set(id, `p${at}.txt`);
    writeFileSync(join(documents, `p${at}.txt`), text);
  }
  const questions = linesOf(join(folder, 'queries.jsonl'), querySchema).map(({ text, relevant, answers }) => {
    return { text, answers, history: [], wrong: [], documents: relevant.flatMap((id) => files.get(id) ?? []) };
  });
  return { name, documents, questions: shuffled(questions) };
}
