import { type FoundFigure, findFigures } from '../../../text/figures/find';
import { fold } from '../../../text/normalise';
import { wording } from '../../../text/question';
import { splitSentences } from '../../../text/sentences';
import { hasWords } from '../../../text/word-lists';
import type { GateContext, GateSource } from '../context';
import { keysOf } from './equal';
import type { WordCache, Worded } from './labels';

interface Written extends Worded {
  text: string;
}

/** A sentence or a table row of a source, or of the user's own words. */
export interface Line extends Written, Pick<GateSource, 'origin' | 'standing' | 'document'> {
  /** As the source has it. In `text`, each cell of a row carries its column's name. */
  quote: string;
  /** Its place among all the lines. */
  position: number;
  row: boolean;
  /** It is a heading or a lead-in. */
  heads: boolean;
  /** It goes on from the lead-in that is the last of its headings. */
  isItem: boolean;
  /** It is a question of the user's, and so states nothing. */
  asks: boolean;
  headings: Written[];
  /** The sentences beside it in its paragraph. The one before may name its subject, and the one after an exception. */
  previous?: Written;
  next?: Written;
  /** All of its source, folded. */
  whole: string;
  /** Absent for the user's own words. */
  source?: number;
}

export interface Held {
  figure: FoundFigure;
  statement: Line;
}

export interface Evidence {
  lines: Line[];
  all: Held[];
  /** Those that could equal a figure. */
  like(figure: FoundFigure): Held[];
  years: Set<number>;
  /** The last few sentences of the question. */
  question: Worded[];
  words: WordCache;
}

const QUESTION_SENTENCES = 8;

export const cellsOf = (row: string) =>
  row
    .replace(/^\s*\||\|\s*$/g, '')
    .split('|')
    .map((cell) => cell.trim());

/** Writes a Markdown table's rows as `Visa: 189 | Charge: $4,910`, so that each cell carries its column's name. */
function paragraphsOf(text: string): { line: string; quote: string }[] {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  let header: string[] = [];
  return lines.flatMap((line, at) => {
    if (!line.includes('|')) header = [];
    else if (!hasWords(line)) return [];
    else if (/^[\s|:-]+$/.test(lines[at + 1] ?? '') || (!header.length && !/[\d:：]/.test(line)))
      header = cellsOf(line);
    else if (header.length) {
      const cells = cellsOf(line).map((cell, column) => `${header[column] ?? ''}: ${cell}`);
      return { line: cells.join(' | '), quote: line };
    }
    return { line, quote: line };
  });
}

const ITEM = /^\s*(?:[-*+•·]|\(?\w{1,3}[.)、）]|（|\p{Ll})|[^.。]\s*$/u;

function linesOf({
  text,
  number: source,
  origin,
  standing,
  document,
}: Omit<GateSource, 'number'> & { number?: number }): Line[] {
  const whole = fold(text);
  let title: Written[] = [];
  let section: Written[] = [];
  let inList = false;
  return paragraphsOf(text).flatMap(({ line, quote }, at) => {
    const row = line.includes('|');
    const headings = [...title, ...section];
    const sentences = (row ? [{ text: line }] : splitSentences(line)).map(({ text }) => ({
      text,
      folded: fold(text),
      figures: findFigures(text, { loose: true }),
    }));
    const titleLike = !row && line.length < 200 && !/[.。!！?？]\s*$|[:：].*\d/.test(line);
    const leads = titleLike && /[:：]\s*$/.test(line);
    const isTitle = at === 0 && titleLike && !/[$£€]/.test(line) && text.trim().includes('\n');
    const isItem = inList && ITEM.test(line.length > 40 ? `${line.slice(0, 20)}${line.slice(-20)}` : line);
    inList = leads || isItem;
    if (line.startsWith('#') || leads) section = sentences;
    else if (isTitle) title = sentences;
    return sentences.map((sentence, rank) => ({
      ...sentence,
      quote: row ? quote.trim() : sentence.text,
      position: 0,
      previous: sentences[rank - 1],
      next: sentences[rank + 1],
      heads: section === sentences || title === sentences,
      asks:
        source === undefined &&
        (/\?\W*$/.test(sentence.folded.slice(-12)) || wording.interrogative.test(sentence.folded)),
      isItem,
      row,
      headings,
      whole,
      source,
      origin,
      standing,
      document,
    }));
  });
}

function gather({ sources = [], known = [], question }: GateContext): Evidence {
  const asked = linesOf({ text: question });
  const told = known.filter((text) => text !== question).flatMap((text) => linesOf({ text }));
  const lines = [...sources.flatMap(linesOf), ...asked, ...told];
  for (const [position, line] of lines.entries()) line.position = position;
  // A calculator vouches for its result. Its terms are whoever's they were before.
  const isTerm = ({ origin, text }: Line, { start }: FoundFigure) =>
    origin === 'tool' && start < text.lastIndexOf(' = ');
  const all = lines.flatMap((statement) =>
    statement.figures.flatMap((figure) => (isTerm(statement, figure) ? [] : { figure, statement })),
  );
  const byKey = new Map<number, Held[]>();
  for (const held of all) {
    for (const key of new Set(keysOf(held.figure))) {
      if (!byKey.get(key)?.push(held)) byKey.set(key, [held]);
    }
  }
  return {
    lines,
    all,
    question: asked.slice(-QUESTION_SENTENCES),
    words: new Map(),
    like: (figure) => [...new Set(keysOf(figure).flatMap((key) => byKey.get(key) ?? []))],
    years: new Set(all.flatMap(({ figure }) => figure.dates?.[0]?.year ?? [])),
  };
}

// A stream checks the same context after every sentence.
const gathered = new WeakMap<GateContext, Evidence>();

/** Every figure that the turn's sources and the user's own words hold. */
export function evidenceOf(context: GateContext): Evidence {
  const evidence = gathered.get(context) ?? gather(context);
  gathered.set(context, evidence);
  return evidence;
}
