import { withoutMarks } from '@shared/citations';
import type { Span } from '../../../text/span';
import { hasWords } from '../../../text/word-lists';
import type { PhraseMatch } from './matcher';

const NEARBY = 16;
const NEEDS_NO_COMMA = /(?:我的?了解|所知|看来|来说|言之)$/;
/** After these, the phrase was the start of a longer one: 根据我的了解和分析. */
const RUNS_ON = /^[和与及来是中所、]|^[^\d]?的/;

/** The range that takes a phrase's words out of their sentence and leaves its punctuation right, if there is one. */
export function wordsCut(folded: string, { start, end, phrase }: PhraseMatch): Span | undefined {
  const before = folded.slice(Math.max(0, start - NEARBY), start);
  const after = folded.slice(end, end + NEARBY);
  const opens = start <= NEARBY && !hasWords(before);
  const closes = end + NEARBY >= folded.length && !hasWords(withoutMarks(after));
  if ((phrase.place === 'opening' && !opens) || (phrase.place === 'closing' && !closes)) return undefined;

  const commaBefore = before.match(/ ?[,，;:—] ?$/)?.[0] ?? '';
  const commaAfter = after.match(/^ ?[,，;:、—]+ ?/)?.[0] ?? '';
  const words = folded.slice(start, end);
  const startsClause = opens || commaBefore || /\b(?:but|and|so|also) $|(?:但是?|不过|另外)$/.test(before);
  const endsCleanly =
    commaAfter || closes || /(?: that|的是)$/.test(words) || (NEEDS_NO_COMMA.test(words) && !RUNS_ON.test(after));
  // A built-in phrase goes only where it is an aside: "the fee is based on my understanding of..." needs its words.
  if (!phrase.own && !(startsClause && endsCleanly)) return undefined;

  if (closes) return { start: start - (commaBefore || (before.match(/ *$/)?.[0] ?? '')).length, end };
  if (commaBefore === ', ' && commaAfter === ', ') {
    const introduced = /\b(?:however|also|so|yes|no|therefore|first|then|finally), $/.test(before);
    return introduced ? { start, end: end + 2 } : { start: start - 2, end: end + 1 };
  }
  if (commaAfter && !startsClause) return { start: start - (before.endsWith(' ') ? 1 : 0), end };
  return { start, end: end + (commaAfter || (after.match(/^ */)?.[0] ?? '')).length };
}
