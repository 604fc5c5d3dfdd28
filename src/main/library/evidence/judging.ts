import { cosine, type Embedder } from '../../models/embedder';
import { normalise } from '../../text/normalise';
import type { Candidate } from './candidates';
import { holds, type Need, type Topic, weightOf } from './need';
import { reads } from './patterns';
import { weigh, weights } from './weights';

const TELLING_WEIGHT = 1.2;
// What search gives two Chinese words that merely share an English meaning, as any two taxes do.
const LOOSE_SYNONYM = 0.4;
const SIBLING_SHARE = 0.12;

/** The telling words of the question that a line lacks. */
export function gapsIn({ terms }: Candidate, need: Need): Topic[] {
  return need.topics.filter(
    (topic) => !topic.inherited && topic.weight > TELLING_WEIGHT && holds(terms, topic) <= LOOSE_SYNONYM,
  );
}

/** 1 when no word of the line is near in meaning to any of the topics, 0 when one is a synonym. */
async function strangeness(
  topics: Topic[],
  text: string,
  embedder: Embedder | undefined,
  signal: AbortSignal,
): Promise<number> {
  if (topics.length === 0) return 0;
  if (!embedder) return 1;
  const segments = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(text.slice(0, 300))];
  const words = [...new Set(segments.map(({ segment }) => segment))].filter((word) =>
    /^[A-Za-z]{3,}$|^\p{Script=Han}{2,}$/u.test(word),
  );
  const vectors = await embedder.embed([...topics.map(({ word }) => word), ...words], 'query', signal);
  const nearness = vectors
    .slice(0, topics.length)
    .flatMap((topic) => vectors.slice(topics.length).map((word) => embedder.closeness(cosine(topic, word))));
  return Math.min(1, (1 - Math.max(0, ...nearness)) / 0.6);
}

/** What suggests that the best line answers the question, or only resembles it. */
export async function doubtsAbout(best: Candidate, need: Need, embedder: Embedder | undefined, signal: AbortSignal) {
  const { signs, line, subject } = best;
  const gaps = gapsIn(best, need);
  const gapShare = weightOf(gaps) / (weightOf(need.topics) || 1);
  const question = normalise(need.text);
  const held = need.topics
    .filter((topic) => holds(best.terms, topic) > LOOSE_SYNONYM)
    .map(({ word }) => normalise(word));
  // "Inheritance tax" is not answered by a line on income tax.
  const qualifiers = gaps.filter(({ word }) =>
    held.some((head) => [' ', ''].some((gap) => question.includes(normalise(word) + gap + head))),
  );
  return {
    meaning: signs.meaning,
    passage: signs.passage,
    followUp: Number(need.topics.some(({ inherited }) => inherited)),
    unknownWords: weightOf(gaps.filter(({ inLibrary }) => !inLibrary)) / (weightOf(need.topics) || 1),
    aboutSibling: Number(signs.sibling > SIBLING_SHARE),
    namesLacking: signs.namesLacking,
    noFigure: Number(signs.figure < 0),
    noPlace: Number(reads(need.text, 'asksForPlaceOrName') && gaps.length > 0),
    otherQualifier: await strangeness(qualifiers, `${subject} ${line.text}`, embedder, signal),
    otherRow: signs.otherRow && (await strangeness(gaps, subject, embedder, signal)),
    strangeWords: gapShare * (await strangeness(gaps, `${subject} ${line.text}`, embedder, signal)),
  };
}

/** From 0 to 1: how likely the library is to hold the answer, given its best line. */
export async function confidenceIn(
  best: Candidate,
  need: Need,
  embedder: Embedder | undefined,
  signal: AbortSignal,
): Promise<number> {
  const odds = weigh(await doubtsAbout(best, need, embedder, signal), weights[embedder ? 'hybrid' : 'keyword'].judging);
  return 1 / (1 + Math.exp(-odds));
}
