import cues from '@resources/text/figure-cues.json';
import table from '@resources/text/units.json';
import { anyOf } from '../word-lists';
import type { FigureKind } from './figure';

export interface Unit {
  kind: FigureKind;
  unit?: string;
  factor?: number;
}

const spellings = (side: 'before' | 'after') =>
  new Map(table.flatMap((row) => (row[side]?.split('|') ?? []).map((spelling) => [spelling, row as Unit] as const)));
const before = spellings('before');
const after = spellings('after');
const rates = new Map(
  Object.entries(cues.rates).flatMap(([per, list]) => list.split('|').map((words) => [words, per])),
);

/** Matches an entry, but not as part of a longer English word. */
const whole = (entries: Iterable<string>) => `(?:(?<![a-z])|(?![a-z]))(${anyOf(entries)})(?:(?![a-z])|(?<![a-z]))`;
const cue = (list: string) => whole(list.split(' '));

const BEFORE = new RegExp(`${whole(before.keys())} ?$`);
const AFTER = new RegExp(
  `^\\+?\\)?\\*{0,2}[ -]?(?:${anyOf(cues.betweenNumberAndUnit.split('|'))}[ -]?){0,2}${whole(after.keys())}`,
);
const HEADER = new RegExp(
  `${whole([...after.keys(), '$'].filter((spelling) => !/^[a-z日天年周]$|^min$/.test(spelling)))}\\)?\\s?: ?$|\\(([日天年周月])\\)\\s?: ?$`,
);
const RATE_AFTER = new RegExp(`^ ?(?:of [a-z]+ )?${whole(rates.keys())}`);
const RATE_BEFORE = new RegExp(`${whole(rates.keys())}[^\\d,，。.;|\\n]{0,16}$`);
const LINK = '(?:\\)?[ :*]{0,4}(?:of|is|are|was|为|是)? ?)$';
const CODE_AFTER = new RegExp(`^ ?${cue(cues.codeAfter)}`);
const hints: [RegExp, Unit][] = [
  [new RegExp(`${cue(cues.code)}[ :]{0,2}$`), { kind: 'code' }],
  [new RegExp(cue(cues.score) + LINK), { kind: 'score', unit: 'point' }],
  [new RegExp(cue(cues.age) + LINK), { kind: 'age', unit: 'month', factor: 12 }],
  [new RegExp(cue(cues.amount) + LINK), { kind: 'amount', unit: 'money' }],
];

function lookUp(units: Map<string, Unit>, match: RegExpMatchArray | null) {
  const unit = units.get(match?.[1] ?? '');
  return unit && match ? { ...unit, length: match[0].length } : undefined;
}

export const unitBefore = (text: string) => lookUp(before, text.match(BEFORE));
export const unitAfter = (text: string) => lookUp(after, text.match(AFTER));

/** The unit that the words around a bare number imply: "subclass 189", "Days: 28", "aged 45". */
export function impliedUnit(textBefore: string, textAfter: string): Unit | undefined {
  if (CODE_AFTER.test(textAfter)) return { kind: 'code' };
  const [, word, bracketed] = textBefore.match(HEADER) ?? [];
  const header = word ?? (bracketed === '月' ? '个月' : bracketed) ?? '';
  return after.get(header) ?? before.get(header) ?? hints.find(([hint]) => hint.test(textBefore))?.[1];
}

export function rateAround(textBefore: string, textAfter: string): string | undefined {
  return rates.get((textAfter.match(RATE_AFTER) ?? textBefore.match(RATE_BEFORE))?.[1] ?? '');
}

/** "Money" fits any currency, and "dollar" any dollar. */
export function sameCurrency(a = 'money', b = 'money'): boolean {
  return a === 'money' || b === 'money' || a.endsWith(b) || b.endsWith(a);
}
