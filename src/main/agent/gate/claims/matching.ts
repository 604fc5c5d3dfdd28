import lists from '@resources/gate/subjects.json';
import type { FoundFigure } from '../../../text/figures/find';
import { fold, normalise } from '../../../text/normalise';
import { synonymsOf } from '../../../text/synonyms';
import type { Translate } from '../../../text/translate';
import { contentWords, inBothForms } from '../../../text/words';
import type { Line } from '../figures/evidence';
import { signals } from '../pieces';
import { plain, type Statement } from './statements';

/** A word, and others that may stand for it: its English meanings, or its synonyms. */
interface Term {
  word: string;
  others: string[];
}

/** A source's line, and how well it fits a statement. */
export interface Match {
  line: Line;
  /** For ordering. The statement's figures, its setting and its citation count too. */
  rank: number;
  /** How far the line holds each of the statement's words and figures, a figure counting double. */
  held: number[];
  /** The share of its words that the line holds, by weight. */
  share: number;
  /** How near it is in meaning, where an embedder was asked. */
  near?: number;
}

/** Some lines of the sources, as the entailment model is to read them. */
export interface Excerpt {
  lines: Line[];
  premise: string;
  /** Of joined lines, those that bring words of the statement, and so may be cited for it. */
  needed?: Line[];
}

const unspecific = inBothForms(lists.unspecific);
const HAN = /\p{Script=Han}/u;
/** Words that turn a statement round. They are left out, so that it still finds the line that it turns round. */
const TURNS =
  /\b(?:least|minimum|maximum|optional|required)\b|至[少多]|最[少多]|不得|不予|不能|可以|必须|超过|[少多]于|[之以][前后上下]|须/g;
const SYNONYM = 0.7;
/** Two Chinese words with an English meaning in common. */
const NEAR_SYNONYM = 0.4;
const IN_HEADING = 0.8;
const MEANINGS = 5;
/** The model's time grows with what it reads, and its judgement falls. */
const MAX_EXCERPT = 800;
const MAX_JOINED = 4;

const keyOf = ({ value, unit = '', kind }: FoundFigure) => `${value} ${kind === 'amount' ? '' : unit}`;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Compares words across Chinese and English, by dictionary. It only chooses what to read; it settles nothing. */
export function matcherOf(lines: Line[], translate: Translate | undefined) {
  const terms = new Map<string, Term[]>();
  const stocks = new Map<string, { text: string; words: Set<string>; others: Set<string> }>();

  function readTerms(whole: string): Term[] {
    const text = fold(whole).replace(TURNS, ' ');
    const words = contentWords(text).filter((word) => !/^\d/.test(word) && !(translate && HAN.test(word)));
    const chinese = translate && HAN.test(text) ? translate(text) : [];
    const all = [
      ...words.map((word) => ({ word, others: synonymsOf(word) })),
      ...chinese.map(({ word, english }) => ({ word, others: english.slice(0, MEANINGS) })),
    ];
    return [...new Map(all.map((term) => [term.word, term])).values()];
  }

  function termsOf(text: string): Term[] {
    const found = terms.get(text) ?? readTerms(text);
    terms.set(text, found);
    return found;
  }

  function holds(text: string, { word, others }: Term): number {
    let stock = stocks.get(text);
    if (!stock) {
      const own = termsOf(text);
      const meanings = own.flatMap((term) => (HAN.test(term.word) ? term.others : []));
      stock = { text: normalise(text), words: new Set(own.map((term) => term.word)), others: new Set(meanings) };
      stocks.set(text, stock);
    }
    const { words, others: meanings } = stock;
    if (words.has(word) || meanings.has(word) || (HAN.test(word) && stock.text.includes(word))) return 1;
    if (others.some((other) => words.has(other))) return HAN.test(word) ? 1 : SYNONYM;
    return others.some((other) => meanings.has(other)) ? NEAR_SYNONYM : 0;
  }

  function heldBy(line: Line, term: Term): number {
    const around = [...line.headings, ...(line.previous ? [line.previous] : [])];
    return holds(line.text, term) || IN_HEADING * Math.max(0, ...around.map(({ text }) => holds(text, term)));
  }

  /** Rare words tell most; "fee" and "visa", and single characters, tell little. */
  function weigh(text: string) {
    return termsOf(text).map((term) => {
      const held = lines.map((line) => heldBy(line, term));
      const holders = lines.filter((line) => holds(line.text, term)).length;
      const common = unspecific().has(term.word) || term.word.length === 1;
      return { held, weight: (common ? 0.4 : 1) * (0.5 + 1 / Math.sqrt(1 + holders)) };
    });
  }

  const shareAt = (weighed: ReturnType<typeof weigh>, at: number) =>
    sum(weighed.map(({ held, weight }) => weight * (held[at] ?? 0))) / (sum(weighed.map(({ weight }) => weight)) || 1);

  return {
    /** The share of `words` that `text` holds. */
    shareOf(words: string, text: string): number {
      const wanted = termsOf(words);
      return wanted.length ? sum(wanted.map((term) => holds(text, term))) / wanted.length : 1;
    },
    /** Every line, the best fitting first. */
    rank({ text, setting, cited }: Statement, figures: FoundFigure[], question: string): Match[] {
      const [own, around] = [weigh(text), weigh(`${setting} ${question}`)];
      const keys = [...new Set(figures.map(keyOf))];
      return lines
        .map((line, at) => {
          const given = new Set([line, ...line.headings].flatMap((worded) => worded.figures.map(keyOf)));
          const share = own.length ? shareAt(own, at) : 1;
          const rank =
            share +
            (0.5 * keys.filter((key) => given.has(key)).length) / (keys.length || 1) +
            0.2 * shareAt(around, at) +
            (cited.includes(line.source ?? 0) ? 0.1 : 0) -
            (line.heads ? 0.25 : 0) -
            line.text.length / 10_000;
          return {
            line,
            rank,
            share,
            held: [...own.map(({ held }) => held[at] ?? 0), ...keys.map((key) => 2 * Number(given.has(key)))],
          };
        })
        .sort((a, b) => b.rank - a.rank);
    },
  };
}
export type Matcher = ReturnType<typeof matcherOf>;

const ended = (text: string) => (/[.!?:;。！？：；]$/.test(text) ? text : `${text}${HAN.test(text) ? '。' : '.'}`);

/** Lines in their documents' order, each after what it needs to be understood: its title, its lead-in, what "it" is. */
export function excerptOf(lines: Line[]): Excerpt {
  const parts = lines
    .toSorted((a, b) => a.position - b.position)
    .flatMap((line) => [
      ...line.headings.filter((heading) => !/[:：]$/.test(heading.text) || line.isItem),
      ...(line.previous && signals.refersBack.test(line.folded) ? [line.previous] : []),
      line,
    ]);
  const texts = parts.map(({ text }) => ended(plain(text).replaceAll(' | ', ', ').replaceAll(' › ', ', ')));
  return { lines, premise: [...new Set(texts)].join(' ') };
}

/** The best line, with those that hold most of what it lacks: a statement often joins two or three. */
export function joinedExcerpt(matches: Match[], cited: number[] = []): Excerpt {
  const chosen = matches.slice(0, 1);
  // Words gathered from unrelated documents can be made to say anything, unless the statement cites them together.
  const belongs = ({ line }: Match) => line.document === chosen[0]?.line.document || cited.includes(line.source ?? 0);
  let candidates = matches.slice(1).filter(belongs).slice(0, 30);
  const needed = [...chosen];
  const brought = ({ held }: Match) =>
    sum(held.map((value, word) => Math.max(0, value - Math.max(...chosen.map((one) => one.held[word] ?? 0)))));
  while (chosen.length < MAX_JOINED) {
    const room = MAX_EXCERPT - sum(chosen.map(({ line }) => line.text.length));
    const gain = (match: Match) =>
      brought(match) +
      match.rank +
      (chosen.some(({ line }) => Math.abs(line.position - match.line.position) === 1) ? 0.3 : 0);
    const [next, ...rest] = candidates.filter(({ line }) => line.text.length <= room).sort((a, b) => gain(b) - gain(a));
    if (!next || gain(next) < 0.5) break;
    if (brought(next) >= 1 || cited.includes(next.line.source ?? 0)) needed.push(next);
    chosen.push(next);
    candidates = rest;
  }
  return { ...excerptOf(chosen.map(({ line }) => line)), needed: needed.map(({ line }) => line) };
}
