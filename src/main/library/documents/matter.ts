import { parse } from 'node:path';
import lists from '@resources/library/matter.json';
import { once } from '@shared/once';
import { normalise } from '../../text/normalise';
import { splitSentences } from '../../text/sentences';
import { codesIn } from '../../text/terms';
import { contentWords, inBothForms } from '../../text/words';
import type { Passage } from '../readers/reader';

/** What a document is about, in the few facts by which a later edition of it is recognised. */
export interface Matter {
  nameSubject: string;
  /** Of the first heading, or of the name where there is none. */
  titleSubject: string;
  /** Its commonest words, less figures. */
  vocabulary: string;
  /** The dates named where it says that it replaces something; null if it never says so. */
  replaces: string[] | null;
}

const OPENING_PASSAGES = 40;
const OPENING_CHARACTERS = 12_000;
const VOCABULARY = 150;
const empty = inBothForms(lists.saysNothingOfSubject);
const canonical = once(
  () => new Map(lists.sameThing.map(contentWords).flatMap((words) => words.map((word) => [word, words[0]]))),
);
const replacement = new RegExp(lists.replacement, 'i');
const ours = new RegExp(lists.ours);
const months = lists.months.split(' ');
const MONTH = `(?:${months.join('|')})[a-z]*`;
const DATE_OR_VERSION = new RegExp(
  `(?:\\b\\d{1,2} )?\\b${MONTH}(?: \\d{1,2},?)? (?=\\d{4})|(?<!\\d)(?:19|20)\\d\\d(?:\\d{4}|(?:[-–/. ]\\d{1,2}(?!\\d)){0,2})(?!\\d)|\\d{1,2} ?[月日]|\\b(?:v|version |rev )\\d+(?:\\.\\d+)*|\\(\\d\\)`,
  'g',
);

/** The words of a title that name its subject. A visa's number is one of them; a year or "updated" is not. */
function subjectOf(title: string): string {
  const plain = normalise(title).replaceAll('_', ' ').replace(DATE_OR_VERSION, ' ');
  // "Our fees" are not an edition of "Fees".
  const words = [...contentWords(plain), ...(ours.test(plain) ? ['our'] : [])];
  return [...new Set(words.filter((word) => !empty().has(word)).map((word) => canonical().get(word) ?? word))]
    .sort()
    .join(' ');
}

export const speaksOfOurs = (text: string) => ours.test(normalise(text));

/** Whether a passage is of the practice's own prices or terms, by its document's title or name. */
export const isOurs = ({ titleSubject, document }: { titleSubject: string; document: string }) =>
  titleSubject.split(' ').includes('our') || speaksOfOurs(document.replaceAll('_', ' '));

const wordsLessFigures = (text: string) => contentWords(text).filter((word) => !/^\d/.test(word) && !empty().has(word));

function datesIn(sentence: string): string[] {
  const month = (name = '') => months.indexOf(name.slice(0, 3)) + 1;
  const found = (pattern: string) => [...sentence.matchAll(new RegExp(pattern, 'g'))];
  return [
    ...found('(\\d{4}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,2})').map(([, y, m, d]) => [y, m, d]),
    ...found(`(\\d{1,2})(?:st|nd|rd|th)? (${MONTH}),? (\\d{4})`).map(([, d, m, y]) => [y, month(m), d]),
    ...found(`(${MONTH}) (\\d{1,2}),? (\\d{4})`).map(([, m, d, y]) => [y, month(m), d]),
  ].map((parts) => parts.map((part) => String(part).padStart(2, '0')).join('-'));
}

export function matterOf(name: string, passages: Passage[]): Matter {
  const opening = passages
    .slice(0, OPENING_PASSAGES)
    .map(({ text }) => text)
    .join('\n')
    .slice(0, OPENING_CHARACTERS);
  const counts = new Map<string, number>();
  for (const word of wordsLessFigures(opening)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const ending = passages.slice(-1).map(({ text }) => text);
  const statements = [opening, ...ending]
    .filter((text) => replacement.test(text))
    .flatMap(splitSentences)
    .filter(({ text }) => replacement.test(text));
  const stem = parse(name).name;
  return {
    nameSubject: subjectOf(stem),
    titleSubject: subjectOf(passages[0]?.place.headings[0] ?? stem),
    vocabulary: [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, VOCABULARY)
      .map(([word]) => word)
      .join(' '),
    replaces: statements.length > 0 ? statements.flatMap(({ text }) => datesIn(normalise(text))) : null,
  };
}

const wordsOf = (list: string) => new Set(list.split(' ').filter(Boolean));

function shareHeld(words: Set<string>, by: Set<string>): number {
  return [...words].filter((word) => by.has(word)).length / (words.size || 1);
}

/** Each names something that the other does not, as do "189 charges" and "190 charges". */
function differ(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return [...first].some((word) => !second.has(word)) && [...second].some((word) => !first.has(word));
}

/** Whether `later` is a new edition of `earlier`. Marking a rule superseded wrongly hides it, so doubt means no. */
export function succeeds(later: Matter, earlier: Matter, earlierDate: string): boolean {
  if (differ(later.titleSubject, earlier.titleSubject) || namesDiffer(later, earlier)) return false;
  const carriedOver = shareHeld(wordsOf(earlier.vocabulary), wordsOf(later.vocabulary));
  const sameTitle = later.titleSubject === earlier.titleSubject && later.titleSubject !== '';
  const sameName = later.nameSubject === earlier.nameSubject && later.nameSubject !== '';
  // The less else there is to go on, the more of the earlier one's words the later one must carry over.
  if (later.replaces?.includes(earlierDate)) return carriedOver >= (sameTitle ? 0.2 : 0.4);
  if (sameTitle) return carriedOver >= (later.replaces?.length === 0 ? 0.4 : 0.6);
  return carriedOver >= 0.8 && (sameName || later.titleSubject === earlier.titleSubject);
}

/** Names often differ for no reason, so only a code counts, or a word that the one document uses and the other does not. */
function namesDiffer(a: Matter, b: Matter): boolean {
  const setsApart = (own: Matter, other: Matter) =>
    [...wordsOf(own.nameSubject)].some(
      (word) =>
        !wordsOf(`${other.nameSubject} ${other.vocabulary}`).has(word) &&
        (/^\d{2,}$/.test(word) || wordsOf(own.vocabulary).has(word)),
    );
  return setsApart(a, b) && setsApart(b, a);
}

type Stated = Passage & { scope: string; titleSubject: string };

/** What a passage is about, as against what it says of it: codes, and bare numbers such as a visa's. */
function identifiersIn({ text, place }: Passage): string {
  const whole = normalise([...place.headings, text].join('\n')).replace(DATE_OR_VERSION, ' ');
  const numbers = whole.match(/(?<![\d$£€¥.,])\d{3,6}(?![\d%]|[.,]\d| ?(?:元|天|分|days|points|hours))/g) ?? [];
  return [...new Set([...codesIn(whole), ...numbers])].sort().join(' ');
}

/** Whether two passages give one rule in the same words, and differ only in its figures. */
export function restates(later: Stated, earlier: Stated): boolean {
  if (later.scope !== earlier.scope || later.text === earlier.text) return false;
  const section = ({ place }: Passage) => subjectOf(place.headings.slice(1).join(' '));
  if (wordsOf(later.titleSubject).has('our') !== wordsOf(earlier.titleSubject).has('our')) return false;
  if (differ(later.titleSubject, earlier.titleSubject) || differ(section(later), section(earlier))) return false;
  const [before, after] = [new Set(wordsLessFigures(earlier.text)), new Set(wordsLessFigures(later.text))];
  return (
    before.size >= 3 &&
    shareHeld(before, after) === 1 &&
    shareHeld(after, before) === 1 &&
    identifiersIn(later) === identifiersIn(earlier)
  );
}
