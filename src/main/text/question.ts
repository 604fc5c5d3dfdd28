import lists from '@resources/text/questions.json';
import type { Language } from '@shared/wording';
import { fold } from './normalise';
import { patternsOf } from './pattern-table';
import { splitSentences } from './sentences';
import { matchesOf } from './span';
import { patternOf } from './word-lists';
import { contentWords } from './words';

const { asks: figureAsks, concepts: _concepts, commonWords: _commonWords, ...patterns } = lists;
export const wording = patternsOf(patterns);

const asks = figureAsks.map(({ kinds, asked, answered }) => ({
  kinds,
  asked: patternOf(asked),
  answered: patternOf(answered),
}));
const PART_BREAK = new RegExp(wording.partBreak, 'g');

/** A question comes last in a long message, or first; what lies between is pasted material. */
export function gistOfMessage(question: string): string {
  return question.length > 1200 ? `${question.slice(0, 600)}\n${question.slice(-600)}` : question;
}

export const asksForDraft = (question: string) => wording.wantsDraft.test(fold(gistOfMessage(question)));
export const asksYesOrNo = (question: string) => wording.yesOrNo.test(fold(gistOfMessage(question)));

export interface Part {
  text: string;
  folded: string;
  /** The kinds of figure that it asks for: a cost, a length of time. */
  asks: typeof asks;
}

/** The separate things that a message asks. Its statements of background are left out. */
export function partsOf(message: string): Part[] {
  const question = gistOfMessage(message);
  const whole = fold(question);
  const parts: Part[] = [];
  let from = 0;
  for (const { 0: gap, index } of [...matchesOf(whole, PART_BREAK), { 0: '', index: whole.length }]) {
    const folded = whole.slice(from, index).trim();
    const text = question.slice(from, index).trim();
    if (wording.interrogative.test(folded))
      parts.push({ text, folded, asks: asks.filter(({ asked }) => asked.test(folded)) });
    from = index + gap.length;
  }
  return parts;
}

/** What shape of reply is wanted. All but an `answer` need whole sections, and room. */
export type Form = 'answer' | 'list' | 'summary' | 'comparison' | 'writing';

export interface Question {
  text: string;
  /** The sentences that ask, and those round them that tell of the client. */
  ask: string;
  story: string;
  form: Form;
  /** The things that must each be answered: the parts of a double question, or the sides of a comparison. */
  subjects: string[];
  /** Its other clauses, each of which may need a passage of its own. */
  clauses: string[];
  /** The kinds of figure that would answer it. */
  wants: string[];
  /** The language that it asks to be answered in, if it names one. */
  language?: Language;
}

/** A visa's number, a form's code or an abbreviation: a name for which no other word can stand. */
const CODE =
  /(?<![A-Za-z\d$£€¥,.-])(?:[A-Za-z]{1,5}-?\d{1,5}[A-Za-z]?|[A-Z]{2,7}|(?!(?:19|20)\d\d(?!\d))\d{3,6})(?![A-Za-z\d%]|[,.]\d| ?(?:[万元天分港澳块]|days|points|hours|words))/g;
const CURRENCY = /^(?:AUD|USD|HKD|NZD|CAD|GBP|EUR|RMB|CNY)/;
const MAX_CLAUSES = 8;

export function codesNamed(text: string): string[] {
  return [...new Set(text.normalize('NFKC').match(CODE))].filter((code) => !CURRENCY.test(code));
}

export const reads = (text: string, pattern: keyof typeof wording) => wording[pattern].test(fold(gistOfMessage(text)));

function formOf(text: string): Form {
  if (asksForDraft(text) || reads(text, 'wantsRewording')) return 'writing';
  if (reads(text, 'wantsSummary')) return 'summary';
  if (reads(text, 'wantsComparison')) return 'comparison';
  return reads(text, 'wantsList') ? 'list' : 'answer';
}

/** "A or B: which is cheaper?" as a question about A and a question about B. */
function sidesOf(ask: string, form: Form): string[] {
  const text = ask.normalize('NFKC');
  const codes = codesNamed(text);
  const others = (code: string) => codes.filter((other) => other !== code);
  const alike = codes.filter((code) => others(code).some((other) => /\d/.test(other) === /\d/.test(code)));
  if (alike.length > 1 && (form === 'comparison' || reads(text, 'between'))) {
    const without = (rest: string, other: string) => (alike.includes(other) ? rest.replaceAll(other, '') : rest);
    return alike.map((code) => others(code).reduce(without, text));
  }
  if (form !== 'comparison') return [];
  const [naming = ''] = fold(text).split(/[?:;，]/);
  const sides = naming.replace(wording.wantsComparison, ' ').split(wording.between);
  return sides.length > 1 ? sides : [];
}

/** "And the 190?" asks the last question again, about another code. */
export function withEllipsisFilled(text: string, earlier: string | undefined): string {
  const [[code], [old]] = [codesNamed(text), codesNamed(earlier ?? '')];
  if (!earlier || !code || !old || !reads(text, 'elliptical')) return text;
  return contentWords(text.replace(code, '')).length > 1 ? text : earlier.normalize('NFKC').replace(old, code);
}

export function readQuestion(message: string): Question {
  const text = gistOfMessage(message);
  const sentences = splitSentences(text).map((sentence) => sentence.text);
  const marked = sentences.filter((sentence) => /[?？]\W*$/.test(sentence));
  const asking = marked.length > 0 ? marked : sentences.slice(-1).filter((last) => reads(last, 'interrogative'));
  const ask = asking.join(' ') || text;
  const form = formOf(text);
  const parts = partsOf(ask);
  const hasWords = (clause: string) => contentWords(clause).length > 0;
  const sides = sidesOf(ask, form).filter(hasWords);
  const asked = parts.map((part) => part.text).filter(hasWords);
  const clauses = text.split(/[?;:。！？；：、，\n]|[.,!] /).filter(hasWords);
  return {
    text,
    ask,
    story: asking.length > 0 ? sentences.filter((sentence) => !asking.includes(sentence)).join(' ') : '',
    form,
    subjects: (sides.length > 1 ? sides : asked.length > 1 ? asked : []).slice(0, MAX_CLAUSES / 2),
    clauses: clauses.length > 1 ? clauses.slice(-MAX_CLAUSES) : [],
    wants: [...new Set(parts.flatMap((part) => part.asks.flatMap(({ kinds }) => kinds)))],
    language: reads(text, 'intoChinese') ? 'zh' : reads(text, 'intoEnglish') ? 'en' : undefined,
  };
}
