// Fits resources/evidence/weights.json to the two made-up practices under bench/. Needs a build and `briefdesk setup`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { historySchema } from '@shared/intent';
import { z } from 'zod';
import { gives } from '../src/main/evaluation/marking';
import { lookFor } from '../src/main/library/evidence/evidence';
import { doubtsAbout } from '../src/main/library/evidence/judging';
import { weigh } from '../src/main/library/evidence/weights';
import { appRoot, resourcePath } from '../src/main/platform/resources';
import { fitJudging, fitRanking } from './evidence-fitting/regression';
import { withScratchParts } from './scratch-parts';

const questionSchema = z.object({
  text: z.string(),
  history: historySchema,
  kind: z.string(),
  answers: z.array(z.string()),
  documents: z.array(z.string()),
});
const { signal } = new AbortController();

function questionsOf(practice: string) {
  const lines = readFileSync(join(appRoot, 'bench', practice, 'questions.jsonl'), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => questionSchema.parse(JSON.parse(line))).filter(({ kind }) => kind !== 'two-documents');
}

/** Each question's shortlist of lines, with their signs and whether they hold the answer. */
function casesOf(practice: string, other: string, mode: 'hybrid' | 'keyword') {
  const folder = join(appRoot, 'bench', practice);
  // A practice's own unanswerable questions are near misses; the other practice's stand for those far off the subject.
  const strays = questionsOf(other)
    .filter((_, i) => i % 4 === 0)
    .map((question) => ({ ...question, kind: 'unanswerable', answers: [] }));
  const questions = [...questionsOf(practice), ...strays];
  return withScratchParts(async (parts) => {
    await parts.library.import([join(folder, 'docs')], { clientId: null });
    const cases = [];
    for (const { text, history, kind, answers, documents } of questions) {
      const context = history.filter(({ role }) => role === 'user').map((message) => message.text);
      const look = await lookFor(parts, { text, context, clientId: null, signal });
      if (look.mode !== mode) throw new Error('The embedder is missing. Run `briefdesk setup` first.');
      const lines = [];
      for (const line of look.ranked) {
        const right = documents.includes(line.hit.document) && answers.some((answer) => gives(line.line.text, answer));
        lines.push({
          right,
          signs: { ...line.signs },
          doubts: await doubtsAbout(line, look.need, look.embedder, signal),
        });
      }
      cases.push({ answerable: kind !== 'unanswerable', lines });
    }
    return cases;
  });
}

async function fit(mode: 'hybrid' | 'keyword') {
  const cases = [
    ...(await casesOf('practice', 'second-practice', mode)),
    ...(await casesOf('second-practice', 'practice', mode)),
  ];
  const ranking = fitRanking(cases.map(({ lines }) => lines));
  const judged = cases.flatMap(({ answerable, lines }) => {
    const top = lines.toSorted((a, b) => weigh(b.signs, ranking) - weigh(a.signs, ranking)).slice(0, 3);
    // A question whose answer was not found teaches nothing about when to trust the best line.
    return top[0] && (!answerable || top.some(({ right }) => right)) ? [{ answerable, signs: top[0].doubts }] : [];
  });
  return { ranking, judging: fitJudging(judged) };
}

const hybrid = await fit('hybrid');
process.env.BRIEFDESK_CACHE = join(appRoot, 'out', 'no-embedder');
const keyword = await fit('keyword');
writeFileSync(resourcePath('evidence', 'weights.json'), `${JSON.stringify({ hybrid, keyword }, null, 2)}\n`);
