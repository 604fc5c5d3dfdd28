import identifiers from '@resources/clients/identifiers.json';
import { z } from 'zod';
import type { Database } from '../store/database';
import { coverage, type Span, spansOf } from '../text/span';
import { datesIn } from './dates';
import { everyday, isEverydayName, isHan, nameFinder, plain, standing, wordsOf } from './names';

const patterns = identifiers.patterns.map((source) => new RegExp(source, 'gu'));

function partsOf(word: string): string[] {
  if (!isHan(word)) return word.length > 1 && !everyday.has(word) && !/^\d+$/.test(word) ? [standing([word])] : [];
  const [family = '', ...given] = word;
  return [`${family}(?:${identifiers.titles})`, ...(given.length === 2 ? [given.join('')] : [])];
}

function matches(text: string, sources: string[]): Span[] {
  const longestFirst = [...new Set(sources)].sort((a, b) => b.length - a.length);
  return sources.length > 0 ? spansOf(text, new RegExp(longestFirst.join('|'), 'gu')) : [];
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
  const names = column('SELECT name AS value FROM clients UNION SELECT name FROM former_clients').filter(mayOccur);
  const birthDates = new Set(column(`SELECT value FROM profile_facts WHERE field = 'birthDate'`));
  const hidden = coverage(text.length, [
    ...nameFinder(names.filter((name) => !isEverydayName(name)))(text),
    ...matches(folded, names.flatMap(wordsOf).flatMap(partsOf)),
    ...patterns.flatMap((pattern) => spansOf(folded, pattern)),
    ...datesIn(text).filter(({ days }) => days.some((day) => birthDates.has(day))),
  ]);
  return text.replace(/./gs, (character, at: number) => (hidden[at] ? (hidden[at - 1] ? '' : mark) : character));
}
