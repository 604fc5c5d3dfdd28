import patterns from '@resources/gate/qualifiers.json';
import { MARK_SHAPE } from '@shared/citations';
import { patternsOf } from '../../../text/pattern-table';
import { overlaps, type Span, spansOf } from '../../../text/span';
import { hasWords } from '../../../text/word-lists';
import { signals } from '../pieces';
import { isAllCourtesy, withoutTopics } from './clauses';
import type { PhraseMatch } from './matcher';

/** Words that a sentence means something else without. */
export interface Qualifier extends Span {
  kind: 'denial' | 'obligation' | 'bound' | 'condition';
  clause: Span;
  /** The part of its clause that it governs. */
  reach: Span;
}

const finders = patternsOf(patterns, 'g');
const CLAUSE = /(?:[^,，;:!?。—]|(?<=\d)[,:](?=\d))+/g;
const MARK = new RegExp(MARK_SHAPE, 'g');
const KINDS = [
  ['denial', 'denial'],
  ['obligation', 'obligation'],
  ['bound', 'bound'],
  ['boundAfter', 'bound'],
  ['condition', 'condition'],
  ['conditionAfter', 'condition'],
] as const;

const within = (inner: Span, outer: Span) => outer.start <= inner.start && inner.end <= outer.end;
const wordsAt = (folded: string, { start, end }: Span) => folded.slice(start, end);

function qualifiersIn(folded: string): Qualifier[] {
  const idioms = spansOf(folded, finders.idiom);
  const clauses = spansOf(folded, CLAUSE);
  return KINDS.flatMap(([name, kind]) =>
    spansOf(folded, finders[name])
      .filter((span) => !idioms.some((idiom) => within(span, idiom)))
      .map((span) => {
        const clause = clauses.find((one) => overlaps(one, span)) ?? span;
        const reach = name === kind ? { start: span.start, end: clause.end } : { start: clause.start, end: span.end };
        return { ...span, kind, clause, reach };
      }),
  );
}

/** "If you have any questions" is a condition on nothing but an offer of help, provided that the offer goes with it. */
function isPartOfOffer(folded: string, { clause }: Qualifier, cut: Span, byUser: boolean): boolean {
  const words = wordsAt(folded, clause);
  const leftOfClause = folded.slice(clause.start, cut.start) + folded.slice(cut.end, clause.end);
  if (hasWords(leftOfClause) || words.search(finders.condition) < 0 || words.search(finders.offer) < 0) return false;
  const wholeSentence = !hasWords(folded.slice(0, cut.start) + folded.slice(cut.end));
  const alone = !hasWords(folded.slice(cut.start, clause.start) + folded.slice(clause.end, cut.end));
  const governsWhatStays = alone && !wholeSentence && signals.condition.test(words);
  return !governsWhatStays && isAllCourtesy(withoutTopics(byUser ? wordsAt(folded, cut) : words));
}

/** The built-in phrases' own words were chosen for saying nothing. What a wildcard stood for was not. */
function isBuiltInWording(folded: string, qualifier: Qualifier, matches: PhraseMatch[]): boolean {
  const words = wordsAt(folded, qualifier);
  const standsAlone = qualifier.kind === 'condition' && signals.condition.test(wordsAt(folded, qualifier.clause));
  return (
    !standsAlone &&
    matches.some(
      (match) => !match.phrase.own && within(qualifier, match) && !match.wild.some((wild) => wild.includes(words)),
    )
  );
}

/**
 * The denial, obligation, bound or condition that a folded sentence would lose with `cut`, if there is one. A user's
 * phrase may not take what such a word governs either: "if married" says nothing without "married".
 */
export function qualifierLost(folded: string, cut: Span, matches: PhraseMatch[] = []): Qualifier | undefined {
  const sentence = folded.replace(MARK, (mark) => ' '.repeat(mark.length));
  const byUser = matches.some((match) => match.phrase.own && overlaps(match, cut));
  return qualifiersIn(sentence).find(
    (qualifier) =>
      overlaps(byUser ? qualifier.reach : qualifier, cut) &&
      !isPartOfOffer(sentence, qualifier, cut, byUser) &&
      !isBuiltInWording(sentence, qualifier, matches),
  );
}
