import { cosine } from '../../models/embedder';
import { type FoundFigure, findFigures } from '../../text/figures/find';
import { budgetLength } from '../../text/length';
import { normalise } from '../../text/normalise';
import { codesNamed, type Question, reads } from '../../text/question';
import { splitSentences } from '../../text/sentences';
import { termsOf, translatorFor } from '../../text/terms';
import { sectionsOf } from '../documents/catalogue';
import type { PlainPassage, StoredPassage } from '../documents/passages';
import { windowsOf } from '../index/windows';
import { LIST_ITEM, sizeOf } from './passages';
import { SYNONYM_WORTH } from './query';
import type { Facet, Ranked } from './ranking';
import { sum, weighed } from './scoring';

/** A sentence, a table row, or a rule with its list of conditions; offsets are into its passage. */
interface Line {
  text: string;
  start: number;
  end: number;
}

/** What speaks for and against a line as the answer, each from 0 to about 1. */
interface Signs {
  /** Its passage's rank. */
  passage: number;
  /** The share of the question's words that it holds, with its headings. */
  words: number;
  /** The same for the words that its headings leave open. */
  ownWords: number;
  /** The same for a row's first cell with words in it, which says what the row is about. */
  inRowName: number;
  /** The share of the question's words that its passage lacks, and of those that the whole library lacks. */
  lacking: number;
  unknown: number;
  /** The share of the question's codes that its passage and document's title lack. */
  codesLacking: number;
  otherCode: number;
  /** 1 if it has the kind of figure asked for, -1 if it does not, 0 if none was asked for. */
  figure: number;
  /** It sets a minimum or a maximum, and that was asked for. */
  bound: number;
  meaning: number;
  /** It opens a section, as far as the section's headings hold the question's words. */
  opens: number;
  /** The same for its document's first passage, which says what the whole is about. */
  leads: number;
  /** How much of a reply's room it takes. Rows share their columns' names. */
  length: number;
  /** It is a question or a label with nothing after it but another: a list of links. */
  empty: number;
}

export interface ScoredLine extends Line {
  from: Ranked;
  signs: Signs;
  score: number;
  vector?: Float32Array;
}

const PASSAGES_READ = 10;
const LONG_LINE = 60;
const MAX_RULE_CHARACTERS = 700;
const LINE_WEIGHTS = {
  passage: 4,
  words: 4,
  ownWords: 1.5,
  inRowName: 3,
  codesLacking: -1.6,
  otherCode: -1,
  figure: 1.5,
  bound: 1,
  meaning: 7,
  opens: 1.5,
  leads: 2.5,
  length: -1,
  empty: -2,
};

function linesOf({ text: passage, cells }: Pick<StoredPassage, 'text' | 'cells'>): Line[] {
  if (cells) return [{ text: passage, start: 0, end: passage.length }];
  const lines: Line[] = [];
  let ruleIsOpen = false;
  for (const { 0: text, index } of passage.matchAll(/[^\n]+/g)) {
    const last = lines.at(-1);
    const end = index + text.length;
    const continues: boolean = /[:：]$/.test(last?.text.trim() ?? '') || (ruleIsOpen && LIST_ITEM.test(text));
    ruleIsOpen = continues && last !== undefined && end - last.start <= MAX_RULE_CHARACTERS;
    if (last && ruleIsOpen) Object.assign(last, { end, text: passage.slice(last.start, end) });
    else
      for (const one of splitSentences(text))
        lines.push({ text: one.text, start: index + one.start, end: index + one.end });
  }
  return lines;
}

/** The figures in a line that could be of the kinds wanted. A table often leaves its unit to the heading. */
export function figuresWanted({ text, from }: Pick<ScoredLine, 'text' | 'from'>, wants: string[]): FoundFigure[] {
  const fillsCell = (figure: FoundFigure) => from.passage.cells?.some(({ value }) => value === figure.text);
  const isBare = (figure: FoundFigure) => figure.kind === 'count' && (fillsCell(figure) || figure.text.includes(','));
  return findFigures(text).filter((figure) => wants.includes(figure.kind) || isBare(figure));
}

/** "How much?" may be answered by a share, but a sum is likelier. */
function figureSign(found: FoundFigure[], wants: string[]): number {
  if (wants.length === 0 || found.length === 0) return -Math.sign(wants.length);
  return wants.includes('amount') && found.every(({ kind }) => kind === 'percentage') ? 0.3 : 1;
}

/** A question, or a heading that the file did not mark as one. It says nothing without what follows. */
function leadsOn({ text }: Line): boolean {
  const isLabel = text.length < 60 && !/[.。!！;；|\d]/.test(text) && !LIST_ITEM.test(text) && sizeOf(text) < 60;
  return isLabel || /[?？]\W*$/.test(text);
}

/** Each line has the vector of the window that holds most of it, which was embedded with its document. */
function vectorsOf({ text, vectors }: StoredPassage, lines: Line[], { embedded }: Facet): Float32Array[][] {
  if (!embedded || vectors?.embedder !== embedded.embedder.id) return [];
  const lettersIn = (words: string) => words.replace(/\s/g, '').length;
  let reached = 0;
  const windows = windowsOf(text).map((window, i) => {
    const from = reached;
    reached += lettersIn(window);
    return { from, to: reached, vector: vectors.windows[i] };
  });
  return lines.map(({ start, end }) => {
    const [from, to] = [lettersIn(text.slice(0, start)), lettersIn(text.slice(0, end))];
    return windows.flatMap((window) => (window.vector && window.from < to && from < window.to ? [window.vector] : []));
  });
}

/** The lines of a facet's best passages, the likeliest answer first. */
export async function scoreLines(facet: Facet, { wants, ask }: Question): Promise<ScoredLine[]> {
  const bound = wants.length > 0 ? (['least', 'most'] as const).find((side) => reads(ask, side)) : undefined;
  const { query, embedded, codes } = facet;
  const read = facet.ranked.filter(({ barred }) => !barred).slice(0, PASSAGES_READ);
  const translate = await translatorFor(read.map(({ passage }) => passage.text));
  const topics = query.mentions.filter(({ fragment }) => !fragment).map((mention) => weighed(mention, query.counts));
  const asked = topics.filter(({ aside }) => !aside);
  const holds = (terms: Set<string>, { forms }: (typeof topics)[number]) =>
    Math.max(0, ...forms.map(({ term, worth }) => (terms.has(term) ? worth : 0)));
  const shareOf = (among: typeof topics, held: (topic: (typeof topics)[number]) => number) =>
    sum(among.map((topic) => topic.full * held(topic))) / (sum(among.map(({ full }) => full)) || 1);
  const unknown = shareOf(asked, ({ inLibrary }) => Number(!inLibrary));

  return read
    .flatMap((from) => {
      const { passage } = from;
      const [headings, everything] = [new Set(passage.terms[0]), new Set(passage.terms.flat())];
      const open = topics.filter((topic) => holds(headings, topic) < 0.5);
      const title = normalise([passage.document, passage.titleSubject, ...passage.place.headings].join(' '));
      const namedIn = (text: string) => codes.filter((names) => names.some((name) => text.includes(normalise(name))));
      const codesLacking =
        1 - (namedIn(`${title} ${normalise(passage.text)}`).length / codes.length || Number(codes.length === 0));
      const lacking = shareOf(asked, (topic) => Number(holds(everything, topic) <= SYNONYM_WORTH));
      const lines = linesOf(passage);
      const opening = !passage.cells && passage.place.headings.length > 1;
      const inHeadings = shareOf(topics, (topic) => holds(headings, topic));
      const vectors = vectorsOf(passage, lines, facet);
      const values = passage.cells?.map(({ value }) => value);
      const rowName = new Set(termsOf(values?.find((value) => /\p{L}/u.test(value)) ?? '', translate));
      return lines.map((line, i): ScoredLine => {
        const terms = new Set([...headings, ...termsOf(line.text, translate)]);
        const nearness = (vector: Float32Array) =>
          embedded ? embedded.embedder.closeness(cosine(embedded.vector, vector)) : 0;
        const [vector] = (vectors[i] ?? []).sort((a, b) => nearness(b) - nearness(a));
        const words = shareOf(topics, (topic) => holds(terms, topic));
        const namesAnother = codes.length > 0 && codesNamed(line.text).some((code) => /\d/.test(code));
        const signs = {
          passage: from.rank,
          words,
          ownWords: shareOf(open, (topic) => holds(terms, topic)),
          inRowName: shareOf(open, (topic) => holds(rowName, topic)),
          lacking,
          unknown,
          codesLacking,
          otherCode: Number(namesAnother && namedIn(`${title} ${normalise(line.text)}`).length === 0),
          figure: figureSign(figuresWanted({ text: line.text, from }, wants), wants),
          bound: Number(bound !== undefined && reads(line.text, bound)),
          opens: opening ? inHeadings / (1 + i) : 0,
          leads: passage.position === 0 && !passage.cells ? inHeadings / (1 + i) : 0,
          length: Math.min(2, budgetLength(values?.join(' ') ?? line.text) / LONG_LINE),
          empty: Number(!passage.cells && leadsOn(line) && lines.slice(i + 1, i + 2).every(leadsOn)),
          meaning: vector ? nearness(vector) : 0.15 + 0.5 * words,
        };
        const score = sum(Object.entries(LINE_WEIGHTS).map(([name, weight]) => weight * signs[name as keyof Signs]));
        return { ...line, from, signs, score, vector };
      });
    })
    .sort((a, b) => b.score - a.score);
}

const unitsIn = ({ text }: Line) =>
  findFigures(text).flatMap(({ kind, unit }) => (unit && kind !== 'code' ? [unit] : []));

/** The next sentence is an exception, or gives the same measure for another case: "In the north it is $54,000." */
function qualifies(next: Line, line: Line): boolean {
  const units = unitsIn(line);
  return (
    reads(next.text, 'exception') || (next.start - line.end < 2 && unitsIn(next).some((unit) => units.includes(unit)))
  );
}

/** A line with what it cannot be read without: its list's lead-in, the sentence that it goes back to, and those that qualify it. */
function withConditions(line: ScoredLine): Line[] {
  const lines = linesOf(line.from.passage);
  const at = lines.findIndex(({ start }) => start === line.start);
  const [before, after] = [lines[at - 1], lines[at + 1]];
  const isItem = LIST_ITEM.test(line.text);
  const leadIn = isItem ? lines.slice(0, at).findLast(({ text }) => /[:：]\s*(?:\n|$)/.test(text)) : undefined;
  const needsBefore = before && !isItem && (qualifies(line, before) || reads(line.text, 'refersBack'));
  const kept = [...(leadIn ? [leadIn] : needsBefore ? [before] : []), line];
  const qualified = after && (leadsOn(line) || qualifies(after, line));
  if (qualified) kept.push(after);
  for (const next of qualified ? lines.slice(at + 2) : []) {
    if (!reads(next.text, 'exception')) break;
    kept.push(next);
  }
  return kept;
}

export interface Excerpt {
  from: Ranked;
  /** In reading order. */
  lines: Line[];
}

/** What a quotation's label costs of the budget. */
const labelLength = ({ passage }: { passage: PlainPassage }) =>
  budgetLength(`${passage.document} ${passage.place.headings.at(-1) ?? ''}`) + 5;

/** The first of `best`, and as many of the others as fit the budget, each with its conditions, by passage. */
export function excerptsOf(best: ScoredLine[], budget: number): Excerpt[] {
  const excerpts = new Map<number, Excerpt>();
  const said = new Set<string>();
  let left = budget;
  for (const line of best) {
    const { from } = line;
    const excerpt = excerpts.get(from.passage.id) ?? { from, lines: [] };
    const fresh = withConditions(line).filter(({ start }) => excerpt.lines.every((one) => one.start !== start));
    const cost = sum(fresh.map(({ text }) => budgetLength(text))) + (excerpt.lines.length > 0 ? 0 : labelLength(from));
    const wording = `${from.passage.documentId} ${line.text}`;
    if (said.has(wording) || (cost > left && excerpts.size > 0)) continue;
    said.add(wording);
    left -= cost;
    excerpts.set(from.passage.id, { from, lines: [...excerpt.lines, ...fresh].sort((a, b) => a.start - b.start) });
  }
  return [...excerpts.values()];
}

/** Each section's first line, then each one's second, and so on while the budget lasts. */
export function leadsOf(passages: PlainPassage[], budget: number): Map<PlainPassage, string[]> {
  const lines = sectionsOf(passages).flatMap((section) =>
    section
      .flatMap((passage) => linesOf(passage).map(({ text }) => ({ passage, text })))
      .map((line, depth) => ({ ...line, depth })),
  );
  let left = budget - (passages[0] ? labelLength({ passage: passages[0] }) : 0);
  const kept = new Set(
    lines
      .toSorted((a, b) => a.depth - b.depth)
      .filter(({ text, passage, depth }) => {
        left -= budgetLength(depth > 0 ? text : `${passage.place.headings.at(-1) ?? passage.document} ${text}`);
        return left >= 0;
      }),
  );
  const leads = new Map<PlainPassage, string[]>();
  for (const { passage, text } of lines.filter((line, i) => i === 0 || kept.has(line)))
    leads.set(passage, [...(leads.get(passage) ?? []), text]);
  return leads;
}
