import lists from '@resources/text/questions.json';
import { fold } from './normalise';
import { patternsOf } from './pattern-table';
import { matchesOf } from './span';
import { patternOf } from './word-lists';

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
