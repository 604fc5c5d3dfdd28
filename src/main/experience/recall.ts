import type { Lesson } from '@shared/calls/experience';
import { cosine } from '../models/embedder';
import { normalise } from '../text/normalise';
import { contentWords } from '../text/words';
import { taskKey, titleOf } from './lessons';
import { cueFrom, cuesOf, type VectorParts, vectorsFor } from './vectors';

/** Nothing further off than this is recalled, however little else there is. */
const FLOOR = 0.45;
/** Among lessons about as near, one that the user pinned or corrected goes first. */
const FAVOUR = 0.05;
/** A turn waits for this many lessons to be embedded; the rest are compared by keywords until they have been. */
const EMBEDDED_ON_DEMAND = 32;

export type Recalled = Lesson & { score: number; by: 'embedding' | 'keywords' };

const wordSet = (text: string) => new Set(contentWords(text));
const shared = (a: Set<string>, b: Set<string>) => [...a].filter((word) => b.has(word)).length;
const overlap = (a: Set<string>, b: Set<string>) => shared(a, b) / Math.sqrt(a.size * b.size) || 0;

async function byMeaning(
  { database, embedders }: VectorParts,
  lessons: Lesson[],
  texts: string[],
  signal?: AbortSignal,
) {
  const scores = new Map<string, number>();
  try {
    const embedder = await embedders.current();
    if (!embedder) return scores;
    const asked = await embedder.embed(texts, 'query', signal);
    for (const [id, cues] of await vectorsFor(database, embedder, { lessons, atMost: EMBEDDED_ON_DEMAND, signal })) {
      let best = -1;
      for (const vector of asked)
        for (let at = 0; at < cues.length; at += vector.length)
          best = Math.max(best, cosine(vector, cues.subarray(at)));
      scores.set(id, embedder.closeness(best));
    }
  } catch {
    // An embedder that is down leaves keywords to serve.
    signal?.throwIfAborted();
  }
  return scores;
}

async function scored(parts: VectorParts, lessons: Lesson[], wordings: string[], signal?: AbortSignal) {
  if (lessons.length === 0) return [];
  const texts = wordings.map(cueFrom);
  const meanings = await byMeaning(parts, lessons, texts, signal);
  const [keys, words] = [texts.map(taskKey), texts.map(wordSet)];
  return lessons.map((lesson): Recalled => {
    const meaning = meanings.get(lesson.id);
    if (meaning !== undefined) return { ...lesson, score: meaning, by: 'embedding' };
    const nearness = (cue: string) => {
      const cueWords = wordSet(cue);
      return keys.includes(taskKey(cue)) ? 1 : Math.max(...words.map((asked) => overlap(asked, cueWords)));
    };
    return { ...lesson, score: Math.max(...cuesOf(lesson).map(nearness)), by: 'keywords' };
  });
}

function nearestFirst(candidates: Recalled[]): Recalled[] {
  const rank = ({ score, pinned, origin }: Recalled) =>
    score + FAVOUR * (Number(pinned) + Number(origin === 'correction'));
  return candidates.filter(({ score }) => score >= FLOOR).sort((a, b) => rank(b) - rank(a));
}

/** The lessons whose task is like one of these wordings of a new task. */
export async function recall(parts: VectorParts, lessons: Lesson[], wordings: string[], signal?: AbortSignal) {
  return nearestFirst(await scored(parts, lessons, wordings, signal));
}

/** As `recall`, but a person also types a word or two that they remember from anywhere in a lesson. */
export async function searchLessons(parts: VectorParts, lessons: Lesson[], text: string): Promise<Recalled[]> {
  const [asked, phrase] = [wordSet(text), normalise(text).trim()];
  const share = (words: string) =>
    normalise(words).includes(phrase) ? 1 : shared(asked, wordSet(words.slice(0, 2_000))) / asked.size || 0;
  const found = (await scored(parts, lessons, [text])).map((lesson) => {
    const held = Math.max(0.8 * share(titleOf(lesson)), 0.7 * share(`${titleOf(lesson)} ${lesson.text}`));
    return { ...lesson, score: Math.max(lesson.score, held) };
  });
  return nearestFirst(found);
}

/** A lesson as the agent reads it: a failure must never pass for a method that worked. */
export function asAdvice({ outcome, text }: Lesson): string {
  const lead = {
    worked: 'This worked on a similar task',
    failed: 'A similar task FAILED; do not repeat it',
    corrected: 'A similar task had to be corrected',
    unknown: 'From a similar task',
  };
  return `${lead[outcome]}: ${text.replace(/\s+/g, ' ').slice(0, 1_000)}`;
}
