import identifiers from '@resources/clients/identifiers.json';
import { z } from 'zod';
import type { Database } from '../store/database';
import { fold } from '../text/normalise';
import { coverage, type Span, spansOf } from '../text/span';
import { escapePattern, setOf } from '../text/word-lists';
import { datesIn } from './dates';

const everyday = setOf(identifiers.everydayWords);
const patterns = identifiers.patterns.map((source) => new RegExp(source, 'gu'));

const WORD = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
const isHan = (word: string) => /^\p{Script=Han}/u.test(word);

/** Folded, and without accents, with every character at its own offset. */
const plain = (text: string) => fold(text).replace(/[À-ɏḀ-ỿ]/g, (letter) => letter.normalize('NFD').charAt(0));
const wordsOf = (name: string): string[] => plain(name.normalize('NFKC')).match(WORD) ?? [];

// Chinese has no spaces, so only a word in another script has to stand alone.
function standing(words: string[]): string {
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

function partsOf(word: string): string[] {
  if (!isHan(word)) return word.length > 1 && !everyday.has(word) && !/^\d+$/.test(word) ? [standing([word])] : [];
  const [family = '', ...given] = word;
  return [`${family}(?:${identifiers.titles})`, ...(given.length === 2 ? [given.join('')] : [])];
}

function matches(text: string, sources: string[]): Span[] {
  const longestFirst = [...new Set(sources)].sort((a, b) => b.length - a.length);
  return sources.length > 0 ? spansOf(text, new RegExp(longestFirst.join('|'), 'gu')) : [];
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

/** The text with every client's name, in whole or in part, and everything shaped like an identifier, replaced. */
export function deidentify(database: Database, text: string, mark: string): string {
  const column = (sql: string) => database.all(z.object({ value: z.string() }), sql).map(({ value }) => value);
  const folded = plain(text);
  const mayOccur = (name: string) =>
    wordsOf(name).some(
      (word) =>
        folded.includes(isHan(word) ? word.slice(-1) : word) || (isHan(word) && folded.includes(word.charAt(0))),
    );
  const names = column('SELECT name AS value FROM clients').filter(mayOccur);
  const birthDates = new Set(column(`SELECT value FROM profile_facts WHERE field = 'birthDate'`));
  const hidden = coverage(text.length, [
    ...nameFinder(names.filter((name) => !isEverydayName(name)))(text),
    ...matches(folded, names.flatMap(wordsOf).flatMap(partsOf)),
    ...patterns.flatMap((pattern) => spansOf(folded, pattern)),
    ...datesIn(text).filter(({ days }) => days.some((day) => birthDates.has(day))),
  ]);
  return text.replace(/./gs, (character, at: number) => (hidden[at] ? (hidden[at - 1] ? '' : mark) : character));
}
