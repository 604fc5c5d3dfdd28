import { citedNumbers, hasMark, marksIn, withoutMarks } from '@shared/citations';
import { inlineCodeIn, linksIn, quotationsIn } from '../../../text/enclosures';
import { isTraditional } from '../../../text/normalise';
import { asksYesOrNo } from '../../../text/question';
import { overlaps, type Span } from '../../../text/span';
import { hasWords } from '../../../text/word-lists';
import { say } from '../check';
import { type GateContext, protectedIn } from '../context';
import type { Cause, Piece, Removal } from '../pieces';
import { clausesOf, courtesy, fillerRuns, isAllCourtesy, saysSomething } from './clauses';
import type { PhraseMatch } from './matcher';
import { qualifierLost } from './meaning';

const NEARBY = 16;
const NEEDS_NO_COMMA = /(?:我的?了解|所知|看来|来说|言之)$/;
/** After these, the phrase was the start of a longer one: 根据我的了解和分析. */
const RUNS_ON = /^[和与及来是中所、]|^[^\d]?的/;

/** The range that takes a phrase's words out of their sentence and leaves its punctuation right, if there is one. */
function wordsCut(folded: string, { start, end, phrase }: PhraseMatch): Span | undefined {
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

interface Position {
  opening: boolean;
  closing: boolean;
  /** "Of course" may be the answer itself. */
  keepAssent: boolean;
}

/** No courtesy is this long, and passing over such a sentence keeps the work linear. */
const MAX_SENTENCE = 2000;

const causeOf = ({ phrase }: PhraseMatch): Cause => ({
  rule: 'phrase',
  check: 'redundancy',
  reason: say('phrase', { text: phrase.text }),
  phraseId: phrase.id,
});

function applies(match: PhraseMatch, piece: Piece, position: Position, { intent }: GateContext): boolean {
  const { place, own } = match.phrase;
  if (place !== 'anywhere' && !position[place]) return false;
  if (match.wild.some((words) => saysSomething(words) && !isAllCourtesy(words))) return false;
  if (own) return true;
  const words = piece.folded.slice(match.start, match.end);
  // What is hoped for, or supposed, may be the advice itself.
  if (courtesy.politeWildcard.test(words) && !isAllCourtesy(match.wild[0] ?? '')) return false;
  if (position.keepAssent && courtesy.assent.test(words)) return false;
  // In small talk, and in taking a yes or no, the greeting is the reply.
  return place !== 'opening' || (intent !== 'CHAT' && intent !== 'CONFIRMATION');
}

const leavesMarksPaired = (words: string) => (words.match(/\*+|[()（）]/g)?.length ?? 0) % 2 === 0;

function cutOf(piece: Piece, { start, end }: Span, match: PhraseMatch): Removal[] {
  const opens = !hasWords(piece.text.slice(0, start));
  const marks = piece.text.slice(start, end).match(/^[*_]+/)?.[0].length ?? 0;
  const from = [start, start + marks, opens ? 0 : start].find((at) => leavesMarksPaired(piece.text.slice(at, end)));
  if (from === undefined || hasMark(piece.text.slice(from, end))) return [];
  const closing = match.phrase.place === 'closing';
  return [{ ...causeOf(match), start: piece.body + from, end: piece.body + end, capitalise: opens, closing }];
}

/** What the phrases take from one sentence: all of it, some cuts, or nothing. */
function fillerIn(piece: Piece, position: Position, context: GateContext): Cause | Removal[] {
  if (piece.kind !== 'sentence' || piece.inLetter || piece.text.length > MAX_SENTENCE) return [];
  const { text, folded } = piece;
  const otherScript = isTraditional(text) ? 'zh-Hans' : 'zh-Hant';
  const found = context.rules.findPhrases(folded).filter(({ phrase }) => phrase.own || phrase.language !== otherScript);
  if (!found.length) return [];
  const kept = [...quotationsIn(text), ...inlineCodeIn(text), ...linksIn(text), ...protectedIn(piece, context)];
  const matches = found.filter(
    (match) => !kept.some((span) => overlaps(span, match)) && applies(match, piece, position, context),
  );

  const clauses = clausesOf(
    folded,
    matches.filter(({ phrase }) => phrase.scope !== 'words'),
    kept,
  );
  const asides = matches.filter(({ phrase }) => phrase.scope === 'words');
  const whole = clauses.every(({ empty }) => empty)
    ? clauses.find(
        ({ match }) => match && (match.phrase.scope === 'sentence' || clauses.every((clause) => clause.match)),
      )?.match
    : asides.find(({ start, end }) => !hasWords(folded.slice(0, start) + withoutMarks(folded.slice(end))));
  const keepsMeaning = (cut: Span) => !qualifierLost(folded, cut, matches);
  if (whole && keepsMeaning({ start: 0, end: folded.length })) return causeOf(whole);

  const strict = clauses.every(({ empty }) => empty)
    ? clauses.map((clause) => ({ ...clause, empty: Boolean(clause.match) }))
    : clauses;
  const runs = fillerRuns(strict, /\?\W*$/.test(folded.slice(-12)))
    .filter(keepsMeaning)
    .flatMap((run) => cutOf(piece, run, run.match));
  if (runs.length) return runs;
  // One aside a pass, the longest, since taking it out changes the punctuation around the next.
  for (const match of asides.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const span = wordsCut(folded, match);
    const cuts = span && keepsMeaning(span) ? cutOf(piece, span, match) : [];
    if (cuts.length) return cuts;
  }
  return [];
}

/** A mark that stands only in a filler sentence stays behind, and so passes to the sentence before. */
function aroundMarks(piece: Piece, cause: Cause, cited: Set<number>): Removal[] | undefined {
  const marks = marksIn(piece.text);
  const first = marks.findLast(({ start }, at) => marks[at - 1]?.end !== start);
  const last = marks.at(-1);
  if (!first || !last || piece.cuts.length) return undefined;
  if (citedNumbers(piece.text.slice(first.start)).every((number) => cited.has(number))) return undefined;
  const sides = [
    { start: piece.body, end: piece.body + first.start },
    { start: piece.body + last.end, end: piece.end },
  ];
  return sides.filter(({ start, end }) => end > start).map((side) => ({ ...cause, ...side }));
}

function decideAll(pieces: Piece[], keepAssent: boolean, context: GateContext): (Cause | Removal[])[] {
  let opening = true;
  const openings: boolean[] = [];
  const decisions = pieces.map((piece) => {
    openings.push(opening);
    const decision = fillerIn(piece, { opening, closing: false, keepAssent }, context);
    opening &&= !Array.isArray(decision) || !hasWords(piece.text);
    return decision;
  });
  for (const [at, piece] of [...pieces.entries()].reverse()) {
    if (!Array.isArray(decisions[at]) || !hasWords(piece.text)) continue;
    decisions[at] = fillerIn(piece, { opening: openings[at] ?? false, closing: true, keepAssent }, context);
    if (Array.isArray(decisions[at])) break;
  }
  return decisions;
}

export function removeFiller(pieces: Piece[], context: GateContext): void {
  let decisions = decideAll(pieces, false, context);
  const answer = pieces.find((_, at) => Array.isArray(decisions[at]));
  if (answer && asksYesOrNo(context.question) && !courtesy.saysYes.test(answer.folded)) {
    decisions = decideAll(pieces, true, context);
  }
  const cited = new Set<number>();
  let said = false;
  for (const [at, piece] of pieces.entries()) {
    const decision = decisions[at] ?? [];
    const cuts = Array.isArray(decision) ? decision : said && aroundMarks(piece, decision, cited);
    if (!cuts) {
      piece.dropped = decision as Cause;
      continue;
    }
    piece.cuts.push(...cuts);
    said = true;
    for (const number of citedNumbers(piece.text)) cited.add(number);
  }
}
