import lists from '@resources/gate/questions.json';
import { findFigures } from '../../../text/figures/find';
import { fold } from '../../../text/normalise';
import { matchesOf } from '../../../text/span';
import { patternOf } from '../../../text/word-lists';
import type { GateContext } from '../context';
import { gistOfMessage, wording } from './wording';

const asks = lists.asks.map(({ kinds, asked, answered }) => ({
  kinds,
  asked: patternOf(asked),
  answered: patternOf(answered),
}));
const PART_BREAK = new RegExp(wording.partBreak, 'g');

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

/** Those of the `wanted` figures that a reply neither gives nor says in words what stands in place of. */
export function unmet(wanted: Part['asks'], text: string, folded: string): Part['asks'] {
  if (!wanted.length || wording.depends.test(folded)) return [];
  const figures = findFigures(text.slice(0, 5000), { loose: true });
  const missing = wanted.filter(
    ({ kinds, answered }) => !figures.some(({ kind }) => kinds.includes(kind)) && !answered.test(folded),
  );
  // A number with no unit may be any one of them.
  const bare = figures.filter(
    ({ kind, loose, noun, text }) => kind === 'count' && !loose && !noun && !/^\d{3}$/.test(text),
  );
  return bare.length >= missing.length ? [] : missing;
}

/** Small talk, a question back and an honest "the library does not say" owe no answer. */
export function owesAnswer(folded: string, { question, intent }: GateContext): boolean {
  if (!question.trim() || !folded.trim() || ['CHAT', 'CLARIFICATION', 'CONFIRMATION'].includes(intent)) return false;
  return !wording.declines.test(folded.slice(0, 5000)) && !/\?\W*$/.test(folded.slice(-12));
}
