import lists from '@resources/gate/courtesy.json';
import { MARK_SHAPE, withoutMarks } from '@shared/citations';
import { findFigures } from '../../../text/figures/find';
import { patternsOf } from '../../../text/pattern-table';
import { coverage, overlaps, type Span, spansOf } from '../../../text/span';
import { hasWords, patternOf } from '../../../text/word-lists';
import { signals } from '../pieces';
import type { PhraseMatch } from './matcher';

const { subjects, trimmings, topics, ...patterns } = lists;
export const courtesy = patternsOf(patterns);

function vocabulary(list: string, flags = ''): RegExp {
  const entries = list.split('|').sort((a, b) => b.length - a.length);
  const english = entries.filter((entry) => /^[a-z]/.test(entry));
  const chinese = entries.filter((entry) => !english.includes(entry));
  return new RegExp(`\\b(?:${english.join('|')})\\b|${chinese.join('|')}`, flags);
}

const SUBJECT = vocabulary(subjects);
const ANY_WORD = vocabulary(`${subjects}|${trimmings}`, 'g');
const TOPIC = patternOf(topics, 'g');

/** Whether words could hold a fact or a condition. A code alone, as in "about the 189", only names the topic. */
export function saysSomething(folded: string): boolean {
  if (!hasWords(folded)) return false;
  if (signals.statement.test(folded) || signals.caveat.test(folded)) return true;
  return findFigures(folded).some(({ kind, text }) => kind !== 'code' && !/^\d{3}$/.test(text));
}

/** Blanks the mention of a topic, as in "questions about the partner visa", and keeps every offset. */
export function withoutTopics(folded: string): string {
  return folded.replace(TOPIC, (topic) => (saysSomething(topic) ? topic : ' '.repeat(topic.length)));
}

/** Whether nothing but the vocabulary of politeness is there. An unknown word counts as substance. */
export function isAllCourtesy(folded: string): boolean {
  return !hasWords(folded.replace(ANY_WORD, ''));
}

/** A clause that no phrase matched, but that only carries on the politeness of one that did. */
function continuesCourtesy(folded: string): boolean {
  return courtesy.connective.test(folded) || (SUBJECT.test(folded) && isAllCourtesy(withoutTopics(folded)));
}

export interface Clause extends Span {
  folded: string;
  /** The phrase that makes it filler. */
  match?: PhraseMatch;
  /** It is filler, or only continues a neighbour's. */
  empty: boolean;
}

const CLAUSE = /(?:[^,，;:!?。—–~]|(?<=\d)[,:–](?=\d))+/g;
const ENDING = new RegExp(`(?:[\\s.]|${MARK_SHAPE}){0,40}$`);

/** "Sure" and 当然 are filler only by themselves: 当然可以 is an answer. */
function mustStandAlone(folded: string, { start, end }: PhraseMatch): boolean {
  const words = folded.slice(start, end);
  return courtesy.assent.test(words) || (/^[a-z]/.test(words) ? !words.includes(' ') : words.length < 4);
}

function judge(folded: string, span: Span, matches: PhraseMatch[], kept: Span[]): Clause {
  const clause = { ...span, folded: folded.slice(span.start, span.end) };
  if (kept.some((other) => overlaps(other, span)) || courtesy.request.test(clause.folded))
    return { ...clause, empty: false };
  const within = matches.filter((match) => overlaps(match, span));
  const [match] = within.toSorted((a, b) => b.end - b.start - (a.end - a.start));
  if (!match) return { ...clause, empty: continuesCourtesy(clause.folded) };

  const covered = coverage(
    clause.folded.length,
    within.map(({ start, end }) => ({ start: Math.max(0, start - span.start), end: end - span.start })),
  );
  const rest = withoutTopics(clause.folded).replace(/[\s\S]/g, (character, at: number) =>
    covered[at] ? ' ' : character,
  );
  // Whoever wrote a phrase for whole clauses meant it to take unlisted words along, though never a fact.
  const empty = within.some(({ phrase }) => phrase.own)
    ? isAllCourtesy(rest) || !saysSomething(rest)
    : !hasWords(rest) || (!mustStandAlone(folded, match) && isAllCourtesy(rest));
  return { ...clause, empty, match: empty ? match : undefined };
}

/** A sentence's clauses, each judged against the phrases that matched. No clause that touches `kept` is empty. */
export function clausesOf(folded: string, matches: PhraseMatch[], kept: Span[]): Clause[] {
  const words = folded.replace(ENDING, '').replaceAll(' - ', ' — ');
  return spansOf(words, CLAUSE)
    .filter(({ start, end }) => hasWords(withoutMarks(words.slice(start, end))))
    .map(({ start, end }) => {
      const clause = words.slice(start, end);
      const span = { start: start + clause.length - clause.trimStart().length, end: start + clause.trimEnd().length };
      return judge(folded, span, matches, kept);
    });
}

const isCondition = ({ folded }: Clause) => signals.condition.test(folded);

/** The ranges to cut from a sentence that also says something. A condition and what it governs stay together. */
export function fillerRuns(clauses: Clause[], isQuestion: boolean): (Span & { match: PhraseMatch })[] {
  const runs: (Span & { match: PhraseMatch })[] = [];
  for (let from = 0; from < clauses.length; from++) {
    let to = from;
    while (clauses[to]?.empty) to++;
    const trailing = to === clauses.length;
    let run = clauses.slice(from, to);
    if (!trailing) run = run.slice(0, run.findLastIndex((clause) => clause.match && !isCondition(clause)) + 1);
    const [first, last, match] = [run[0], run.at(-1), run.find((clause) => clause.match)?.match];
    const [before, after] = [clauses[from - 1], clauses[from + run.length]];
    if (first && last && match) {
      const governed = !isCondition(first) && courtesy.invitation.test(first.folded) && before !== undefined;
      // "Ideally by Friday" would be left with nothing to qualify.
      const qualified = match.phrase.place !== 'opening' && courtesy.qualifies.test(after?.folded ?? '');
      const free = !governed && !qualified && !courtesy.dependent.test(after?.folded ?? '');
      if (free && after) runs.push({ start: first.start, end: after.start, match });
      else if (free && before && !isQuestion) runs.push({ start: before.end, end: last.end, match });
    }
    from = to;
  }
  return runs;
}
