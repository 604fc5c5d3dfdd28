import { citedNumbers, hasMark, marksIn, withoutMarks } from '@shared/citations';
import { inlineCodeIn, linksIn, quotationsIn } from '../../../text/enclosures';
import { isTraditional } from '../../../text/normalise';
import { asksYesOrNo } from '../../../text/question';
import { overlaps, type Span } from '../../../text/span';
import { hasWords } from '../../../text/word-lists';
import type { GateContext } from '../context';
import type { Cause, Piece, Removal } from '../pieces';
import { protectedIn } from '../pinning';
import { say } from '../wording';
import { clausesOf, fillerRuns } from './clauses';
import { courtesy, isAllCourtesy, saysSomething } from './courtesy';
import type { PhraseMatch } from './matcher';
import { qualifierLost } from './meaning';
import { wordsCut } from './words';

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
