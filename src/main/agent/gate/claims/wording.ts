import patterns from '@resources/gate/claims.json';
import type { FoundFigure } from '../../../text/figures/find';
import { patternsOf } from '../../../text/pattern-table';
import { matchesOf, type Span } from '../../../text/span';

export const cues = patternsOf(patterns);
export const everyCue = patternsOf(patterns, 'g');

const NEARBY = 40;
const NOT = String.raw`(?:\b(?:not?|cannot|never|\w+n't)(?: \w+){0,2} |不[得能可应]?|无|没有?)`;
const JOINER = String.raw`(?: (?:of|is|the age of|aged?|an?))*[ :*]*(?:(?<=[少多长])[\u4e00-\u9fff]{1,4})?`;
const BOUND_BEFORE = new RegExp(
  `(?<not>${NOT})??(?:${(['below', 'above', 'least', 'most'] as const).map((name) => `(?<${name}>${cues[name].source})`).join('|')})${JOINER}$`,
);
const BOUND_AFTER = new RegExp(`^(?: of age)? ?(?:(?<least>${cues.leastAfter.source})|${cues.mostAfter.source})`);

/** Which side of a figure is meant. */
export interface Bound extends Span {
  side: 'least' | 'most';
  /** Whether the figure itself is left out. Unset where the words do not tell, as with 以下. */
  strict?: boolean;
}

export function boundOf(folded: string, figure: FoundFigure): Bound | undefined {
  const after = BOUND_AFTER.exec(folded.slice(figure.end, figure.end + NEARBY));
  if (after) {
    const strict = /^ ?以/.test(after[0]) ? undefined : false;
    return {
      side: after.groups?.least ? 'least' : 'most',
      strict,
      start: figure.end,
      end: figure.end + after[0].length,
    };
  }
  const before = BOUND_BEFORE.exec(folded.slice(Math.max(0, figure.start - NEARBY), figure.start));
  if (!before || /^from/.test(before[0])) return undefined;
  const { not, above, below, least } = before.groups ?? {};
  const span = { start: figure.start - before[0].length, end: figure.start };
  if (!above && !below)
    return { side: least ? 'least' : 'most', strict: false, ...span, start: span.start + (not?.length ?? 0) };
  return { side: Boolean(above) !== Boolean(not) ? 'least' : 'most', strict: !not, ...span };
}

/** Whether a period runs back from something or on from it: "21 days before", 决定作出后21天. */
export function directionOf(folded: string, { start, end, kind }: FoundFigure): 'earlier' | 'later' | undefined {
  if (kind !== 'period') return undefined;
  const english = folded
    .slice(end, end + NEARBY)
    .match(/^ (?:\S+ )??(?:before|prior to|ahead of|in advance|after|following)/)?.[0];
  const near = english ?? `${folded.slice(Math.max(0, start - 2), start)} ${folded.slice(end, end + 2)}`;
  const [earlier, later] = [cues.earlier.test(near), cues.later.test(near)];
  return earlier === later ? undefined : earlier ? 'earlier' : 'later';
}

const PROHIBITIONS: Record<string, string> = { may: 'must not', can: 'cannot', 可以: '不可以' };

/** A permission as a prohibition. Undefined if the text permits nothing. */
export function asProhibition(text: string): string | undefined {
  const turned = text.replace(/\b(?:may|can)\b|可以/, (word) => PROHIBITIONS[word] ?? word);
  return turned === text ? undefined : turned;
}

/** Whether a sentence says no, leaving aside the "no" of "no more than". */
export function denies(folded: string, figures: FoundFigure[]): boolean {
  const bounds = figures.flatMap((figure) => boundOf(folded, figure) ?? []);
  const denials = matchesOf(folded, everyCue.denial).filter(
    ({ index }) => !bounds.some(({ start, end }) => index >= start && index < end),
  );
  return denials.length > 0;
}
