import type { Budgets } from '@shared/intent';
import type { Form } from '../../text/question';
import { cuePatterns } from './message';

const ONE_SENTENCE = 80;
const WORD_WEIGHT = 1.7;
const [LEAST, MOST] = [20, 3000];

const STATED = /\b(?:in|under|within|at most|no more than) (\d{2,4}) words\b|(\d{2,4}) ?个?字(?:以内|之内|左右|内)/;

// The shorter wishes come first: "no need for detail" holds the longer one's word.
const wishes: [RegExp, (budget: number) => number][] = [
  [cuePatterns.inOneSentence, (budget) => Math.min(budget, ONE_SENTENCE)],
  [cuePatterns.briefly, (budget) => budget / 2],
  [cuePatterns.inDetail, (budget) => budget * 2],
];

/** The budget that a message asks for in so many words, with those words. */
export function requestedLength(plain: string, usual: number): { budget: number; words: string } | undefined {
  const [stated, english, chinese] = plain.match(STATED) ?? [];
  if (stated) {
    const budget = english ? Number(english) * WORD_WEIGHT : Number(chinese);
    return { budget: Math.round(Math.min(MOST, Math.max(LEAST, budget))), words: stated };
  }
  for (const [pattern, move] of wishes) {
    const words = plain.match(pattern)?.[0];
    if (words) return { budget: Math.round(move(usual)), words };
  }
  return undefined;
}

/** A budget limits an answer. A letter, a translation or a full list that was asked for takes the room that it needs. */
export function roomFor(form: Form, budgets: Budgets): number {
  return { answer: 0, comparison: 0, summary: budgets.DEEP_CONSULTATION, list: MOST, writing: MOST }[form];
}
