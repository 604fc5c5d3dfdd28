import { cosine, type Embedder } from '../../models/embedder';
import { segmenter } from '../../text/words';
import { hasName } from './answer-kinds';
import { type Candidate, withTitle } from './candidates';
import { holds, type Need, type Topic, weightOf } from './need';
import { reads } from './patterns';
import { weigh, weights } from './weights';

const TELLING_WEIGHT = 1.2;
// What search gives two Chinese words that merely share an English meaning, as any two taxes do.
const LOOSE_SYNONYM = 0.4;
const SIBLING_SHARE = 0.12;
const MAX_TOPICS = 12;
const MAX_WEIGHED_GAPS = 6;
// The second and third lines often say the same as the first, so the best is held against the fourth.
const RIVAL = 3;

/** A question's lines, best first, and what weighed them. */
export interface Found {
  ranked: Candidate[];
  need: Need;
  embedder?: Embedder;
}

/** The telling words of the question that a line lacks. */
export function gapsIn({ terms }: Candidate, need: Need): Topic[] {
  return need.topics.filter(
    (topic) => !topic.inherited && topic.weight > TELLING_WEIGHT && holds(terms, topic) <= LOOSE_SYNONYM,
  );
}

function wordsOf(text: string): string[] {
  const segments = [...segmenter().segment(text.slice(0, 300))];
  return [...new Set(segments.map(({ segment }) => segment))].filter((word) =>
    /^[A-Za-z]{3,}$|^\p{Script=Han}{2,}$/u.test(word),
  );
}

/**
 * A paraphrase and a near miss both use words that the line's passage lacks. In a near miss such a word is central to
 * the question and like no word of the line, and the question comes closer to the line without it.
 */
async function weighGaps(best: Candidate, gaps: Topic[], { need, embedder }: Found, signal: AbortSignal) {
  const absent = gaps
    .filter((gap) => holds(best.around, gap) <= LOOSE_SYNONYM)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_WEIGHED_GAPS);
  if (!embedder || absent.length === 0) return { missingIdea: 0, closerWithout: 0 };

  const embed = (texts: string[]) => embedder.embed(texts, 'query', signal);
  const [[question, line], lacking, shortened, lineWords] = await Promise.all([
    embed([need.text, withTitle(best)]),
    embed(absent.map(({ word }) => word)),
    embed(absent.map(({ word }) => need.text.replace(word, ''))),
    embed(wordsOf([...best.hit.place.headings, best.subject, best.line.text].join(' '))),
  ]);
  if (!question || !line) return { missingIdea: 0, closerWithout: 0 };
  const near = (a: Float32Array, b: Float32Array) => embedder.closeness(cosine(a, b));
  const unlikeTheLine = (word: Float32Array) => 1 - Math.max(0, ...lineWords.map((other) => near(word, other)));
  return {
    missingIdea: 2 * Math.max(...lacking.map((word) => near(word, question) * unlikeTheLine(word))),
    closerWithout: 5 * Math.max(0, ...shortened.map((rest) => near(rest, line) - near(question, line))),
  };
}

/** What suggests that a line answers the question, or only resembles it. Each sign is scaled to about 0 to 1. */
export async function doubtsAbout(best: Candidate, found: Found, signal: AbortSignal) {
  const { need, ranked } = found;
  const { signs, line } = best;
  const gaps = gapsIn(best, need);
  const shareOf = (topics: Topic[]) => weightOf(topics) / (weightOf(need.topics) || 1);
  const meanings = ranked.map((other) => other.signs.meaning).sort((a, b) => b - a);
  return {
    meaning: signs.meaning,
    lead: 2 * (signs.meaning - (meanings[RIVAL] ?? 0)),
    passage: signs.passage,
    followUp: Number(need.topics.some(({ inherited }) => inherited)),
    // A talkative question has words that no answer would repeat.
    length: Math.log1p(Math.min(need.topics.length, MAX_TOPICS)) - Math.log1p(MAX_TOPICS / 2),
    missingWords: shareOf(gaps),
    unknownWords: shareOf(gaps.filter(({ inLibrary }) => !inLibrary)),
    aboutSibling: Number(signs.sibling > SIBLING_SHARE),
    namesLacking: signs.namesLacking,
    otherMatter: signs.otherMatter,
    noFigure: Number(signs.figure < 0),
    noPlace: Number(reads(need.text, 'asksForPlaceOrName') && gaps.length > 0 && !hasName(line.text, need.text)),
    otherRow: Number(signs.otherRow > 0 && gaps.length > 0),
    ...(await weighGaps(best, gaps, found, signal)),
  };
}

/** From 0 to 1: how likely the library is to hold the answer, given its best line. */
export async function confidenceIn(best: Candidate, found: Found, signal: AbortSignal): Promise<number> {
  const odds = weigh(await doubtsAbout(best, found, signal), weights[found.embedder ? 'hybrid' : 'keyword'].judging);
  return 1 / (1 + Math.exp(-odds));
}
