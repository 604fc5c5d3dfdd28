import identifiers from '@resources/clients/identifiers.json';
import { once } from '@shared/once';
import { fold } from '../text/normalise';
import { type Span, spansOf } from '../text/span';
import { escapePattern, setOf } from '../text/word-lists';

export const everyday = setOf(identifiers.everydayWords);

const WORD = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
export const isHan = (word: string) => /^\p{Script=Han}/u.test(word);

/** Folded, and without accents, with every character at its own offset. */
export const plain = (text: string) => fold(text).replace(/[À-ɏḀ-ỿ]/g, (letter) => letter.normalize('NFD').charAt(0));
export const wordsOf = (name: string): string[] => plain(name.normalize('NFKC')).match(WORD) ?? [];

// Chinese has no spaces, so only a word in another script has to stand alone.
export function standing(words: string[]): string {
  const before = isHan(words[0] ?? '') ? '' : '(?<![a-z0-9])';
  const after = isHan(words.at(-1) ?? '') ? '' : '(?![a-z0-9])';
  return before + words.map(escapePattern).join("[\\s,.·'_()-]{0,3}") + after;
}

/** The name as written, with the family name at the other end, and each script's part of a name given in two. */
function wholeForms(name: string): string[][] {
  const words = wordsOf(name);
  const scripts = [words.filter(isHan), words.filter((word) => !isHan(word))];
  const forms = [words, ...scripts.filter((part) => (isHan(part[0] ?? '') ? part.join('') : part).length > 1)];
  return forms
    .filter((form) => form.length > 0)
    .flatMap((form) => [form, [...form.slice(1), ...form.slice(0, 1)], [...form.slice(-1), ...form.slice(0, -1)]]);
}

/** Finds where a text gives a whole name, in any case, width, script or order. */
export function nameFinder(names: string[]): (text: string) => Span[] {
  const sources = [...new Set(names.flatMap(wholeForms).map(standing))];
  const pattern = new RegExp(sources.sort((a, b) => b.length - a.length).join('|') || '(?!)', 'gu');
  return (text) => spansOf(plain(text), pattern);
}

/** Whether a name could be mistaken for an ordinary word or number, as "A", "Test" or "189" could. */
export function isEverydayName(name: string): boolean {
  const [word = '', ...more] = wordsOf(name);
  return more.length === 0 && (word.length < (isHan(word) ? 2 : 3) || everyday.has(word) || /^\d+$/.test(word));
}

const chineseWords = once(() => new Intl.Segmenter('zh', { granularity: 'word' }));
const REACH = 12;
const particles = setOf(identifiers.particles);

/** Whether a stretch of Chinese starts or ends inside a word, as 高能 does in 提高能力. */
export function cutsAWord(text: string, { start, end }: Span): boolean {
  const from = Math.max(0, start - REACH);
  const words = chineseWords().segment(plain(text.slice(from, end + REACH)));
  const isInside = (at: number) => isHan(text.charAt(at)) && words.containing(at - from)?.index !== at - from;
  // The segmenter knows no names, and readily joins one's last character to a 的 after it.
  const isParticle = (at: number) => particles.has(plain(text.charAt(at)));
  return (isInside(start) && !isParticle(start - 1)) || (isInside(end) && !isParticle(end));
}

export const tidy = (name: string) =>
  name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\u200B\uFEFF\u202A-\u202E\u2066-\u2069]/g, '')
    .trim();

/** The form in which two typings are the very same name. Lower, upper, lower folds ß and ς as Unicode does. */
export const folded = (name: string) => tidy(name.normalize('NFKC')).toLowerCase().toUpperCase().toLowerCase();

/** Two names that share one of these may be one person's: they differ only in script, spacing, accents or order. */
export function likenessKeys(name: string): string[] {
  const words = wordsOf(name);
  const [chinese, others] = [words.filter(isHan).join(''), words.filter((word) => !isHan(word))];
  // Beside a Chinese name, a lone "Amy" says little.
  const spelt = chinese && others.length < 2 ? [] : [others.join(''), others.toSorted().join('')];
  return [...new Set([chinese, ...spelt])].filter(Boolean);
}
