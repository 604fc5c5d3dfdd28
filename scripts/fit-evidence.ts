// Fits resources/evidence/weights.json to the made-up practices under bench/. Needs a build and `briefdesk setup`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gives } from '../src/main/evaluation/marking';
import type { TestQuestion } from '../src/main/evaluation/question';
import { readQuestions } from '../src/main/evaluation/question-file';
import { doubtsAbout } from '../src/main/library/evidence/judging';
import { lookFor } from '../src/main/library/evidence/looking';
import type { Ranked } from '../src/main/library/evidence/ranking';
import { weigh } from '../src/main/library/evidence/weights';
import { appRoot, resourcePath } from '../src/main/platform/resources';
import { fitJudging, fitRanking } from './evidence-fitting/regression';
import { withScratchParts } from './scratch-parts';

// `unseen` is left for measuring. Each practice is paired with one on another subject, whose questions it cannot answer.
const strangers = {
  residence: 'briefings',
  trades: 'residence',
  agency: 'trades',
  sponsors: 'briefings',
  briefings: 'agency',
};
const STRAY_EVERY = 10;
const { signal } = new AbortController();

const folderOf = (practice: string) => join(appRoot, 'bench', 'practices', practice);
const questionsOf = async (practice: string) =>
  (await readQuestions(join(folderOf(practice), 'questions.jsonl'))).filter(({ kind }) => kind !== 'two-documents');
const isRight = ({ documents, answers }: TestQuestion, { hit, line }: Ranked) =>
  documents.includes(hit.document) && answers.some((answer) => gives(line.text, answer));

/** Each question with its shortlist of lines. */
async function casesOf(practice: string, stranger: string, mode: 'hybrid' | 'keyword') {
  const strays = (await questionsOf(stranger)).filter((_, i) => i % STRAY_EVERY === 0);
  const questions = [...(await questionsOf(practice)), ...strays.map((question) => ({ ...question, answers: [] }))];
  return withScratchParts(async (parts) => {
    await parts.library.import([join(folderOf(practice), 'docs')], { clientId: null });
    const cases = [];
    for (const question of questions) {
      const context = question.history.filter(({ role }) => role === 'user').map(({ text }) => text);
      const look = await lookFor(parts, { text: question.text, context, clientId: null, signal });
      if (look.mode !== mode) throw new Error('The embedder is missing. Run `briefdesk setup` first.');
      cases.push({ question, need: look.need, lines: look.ranked });
    }
    return cases;
  });
}

async function fit(mode: 'hybrid' | 'keyword') {
  const cases: Awaited<ReturnType<typeof casesOf>> = [];
  for (const [practice, stranger] of Object.entries(strangers))
    cases.push(...(await casesOf(practice, stranger, mode)));
  const ranking = fitRanking(
    cases.map(({ question, lines }) =>
      lines.map((line) => ({ signs: { ...line.signs }, right: isRight(question, line) })),
    ),
  );
  return withScratchParts(async (parts) => {
    const embedder = await parts.embedders.current();
    const judged = [];
    for (const { question, need, lines } of cases) {
      const ranked = lines.toSorted((a, b) => weigh(b.signs, ranking) - weigh(a.signs, ranking));
      const answerable = question.answers.length > 0;
      // A question whose answer was not found teaches nothing about when to trust the best line.
      if (!ranked[0] || (answerable && !ranked.slice(0, 3).some((line) => isRight(question, line)))) continue;
      judged.push({ answerable, signs: await doubtsAbout(ranked[0], { ranked, need, embedder }, signal) });
    }
    return { ranking, judging: fitJudging(judged) };
  });
}

const hybrid = await fit('hybrid');
process.env.BRIEFDESK_CACHE = join(appRoot, 'out', 'no-embedder');
const keyword = await fit('keyword');
writeFileSync(resourcePath('evidence', 'weights.json'), `${JSON.stringify({ hybrid, keyword }, null, 2)}\n`);
