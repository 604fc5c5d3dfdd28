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

/** Reads backwards from a text's end, which is quick, but does not prefer the longest of two entries that end alike. */
function ending(source: string): (text: string) => RegExpExecArray | null {
  const pattern = new RegExp(`(?<=(${source}))`, 'y');
  return (text) => {
    pattern.lastIndex = text.length;
    return pattern.exec(text);
  };
}

const MODIFIER = anyOf(cues.betweenNumberAndUnit.split('|'));
const AFTER = new RegExp(`^(\\+?\\)?\\*{0,2}(?: - |[ -])?(?:${MODIFIER}[ -]?){0,2}${whole(after.keys())})`);
const RATE_AFTER = new RegExp(`^( ?(?:of [a-z]+ )?${whole(rates.keys())})`);
const CODE_AFTER = new RegExp(`^ ?${cue(cues.codeAfter)}`);
const LINK = '\\)?[ :*]{0,4}(?:of|is|are|was|为|是)? ?';

const inHeaders = [...after.keys(), '$'].filter((spelling) => !/^[a-z日天年周]$|^min$/.test(spelling));
const SIGN = new RegExp(`(${whole(before.keys())} ?)$`);
const LONGEST_SIGN = 8;
// "Places this year: 290" and "Fee per month: 40" give no length of time.
const NOT_A_MEASURE = '(?<!\\b(?:this|last|next|first|second|later|following|per|each|every|a) )';
const HEADER = new RegExp(`(?:${NOT_A_MEASURE}${whole(inHeaders)}\\)?|\\(([日天年周月])\\)) ?: ?$`);
const rateBefore = ending(`${whole(rates.keys())}[^\\d,，。.;|\\n]{0,40}?`);
const hints: [ReturnType<typeof ending>, Unit][] = [
  [ending(`${cue(cues.code)}[ :]{0,2}`), { kind: 'code' }],
  [ending(cue(cues.score) + LINK), { kind: 'score', unit: 'point' }],
  [ending(cue(cues.age) + LINK), { kind: 'age', unit: 'month', factor: 12 }],
  [ending(cues.ageLimit), { kind: 'age', unit: 'month', factor: 12 }],
  [ending(cue(cues.amount) + LINK), { kind: 'amount', unit: 'money' }],
];

function lookUp(units: Map<string, Unit>, match: RegExpExecArray | null) {
  const unit = units.get(match?.[2] ?? '');
  return unit && { kind: unit.kind, unit: unit.unit, factor: unit.factor, length: match?.[1]?.length ?? 0 };
}

export const unitBefore = (text: string) => lookUp(before, SIGN.exec(text.slice(-LONGEST_SIGN)));
export const unitAfter = (text: string) => lookUp(after, AFTER.exec(text));

/** The unit that the words around a bare number imply: "subclass 189", "Days: 28", "aged 45". */
export function impliedUnit(textBefore: string, textAfter: string): Unit | undefined {
  if (CODE_AFTER.test(textAfter)) return { kind: 'code' };
  const match = /: ?$/.test(textBefore) ? HEADER.exec(textBefore) : null;
  const header = match?.[1] ?? match?.[2]?.replace('月', '个月') ?? '';
  return after.get(header) ?? before.get(header) ?? hints.find(([hint]) => hint(textBefore))?.[1];
}

export function rateAround(textBefore: string, textAfter: string): string | undefined {
  return rates.get((RATE_AFTER.exec(textAfter) ?? rateBefore(textBefore))?.[2] ?? '');
}

/** "Money" fits any currency, and "dollar" any dollar. */
export function sameCurrency(a = 'money', b = 'money'): boolean {
  return a === 'money' || b === 'money' || a.endsWith(b) || b.endsWith(a);
}
