import { type FoundFigure, findFigures } from '../../../text/figures/find';
import { fold } from '../../../text/normalise';
import { splitSentences } from '../../../text/sentences';
import { hasWords } from '../../../text/word-lists';
import type { GateContext } from '../context';
import { keysOf } from './equal';
import type { WordCache, Worded } from './labels';

/** A sentence or a table row of a source. */
interface Statement extends Worded {
  row: boolean;
  headings: Worded[];
  /** The sentence before it on its line, which may name its subject. */
  previous?: Worded;
  /** All of its source, folded. */
  whole: string;
  /** Absent for the user's own words. */
  source?: number;
}

export interface Held {
  figure: FoundFigure;
  statement: Statement;
}

export interface Evidence {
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
function linesOf(text: string): string[] {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  let header: string[] = [];
  return lines.flatMap((line, at) => {
    if (!line.includes('|')) header = [];
    else if (!hasWords(line)) return [];
    else if (/^[\s|:-]+$/.test(lines[at + 1] ?? '') || (!header.length && !/[\d:：]/.test(line)))
      header = cellsOf(line);
    else if (header.length)
      return cellsOf(line)
        .map((cell, column) => `${header[column] ?? ''}: ${cell}`)
        .join(' | ');
    return line;
  });
}

function statementsOf(text: string, source?: number): Statement[] {
  const whole = fold(text);
  let title: Worded[] = [];
  let section: Worded[] = [];
  return linesOf(text).flatMap((line, at) => {
    const row = line.includes('|');
    const headings = [...title, ...section];
    const sentences = (row ? [{ text: line }] : splitSentences(line)).map(({ text }) => ({
      folded: fold(text),
      figures: findFigures(text, { loose: true }),
    }));
    const titleLike = !row && line.length < 200 && !/[.。!！?？]\s*$|[:：].*\d/.test(line);
    if (line.startsWith('#') || (titleLike && /[:：]\s*$/.test(line))) section = sentences;
    else if (at === 0 && titleLike && !/[$£€]/.test(line)) title = sentences;
    return sentences.map(({ folded, figures }, rank) => ({
      folded,
      figures,
      previous: sentences[rank - 1],
      row,
      headings,
      whole,
      source,
    }));
  });
}

function gather({ sources = [], known = [], question }: GateContext): Evidence {
  const asked = statementsOf(question);
  const statements = [
    ...sources.flatMap(({ text, number }) => statementsOf(text, number)),
    ...asked,
    ...known.flatMap((text) => statementsOf(text)),
  ];
  const all = statements.flatMap((statement) => statement.figures.map((figure) => ({ figure, statement })));
  const byKey = new Map<number, Held[]>();
  for (const held of all) {
    for (const key of new Set(keysOf(held.figure))) {
      if (!byKey.get(key)?.push(held)) byKey.set(key, [held]);
    }
  }
  return {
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
