import patterns from '@resources/gate/signals.json';
import { patternOf } from '../../text/word-lists';

type Patterns<Lists> = { [Name in keyof Lists]: RegExp };

export function patternsOf<Lists extends Record<string, string[]>>(lists: Lists): Patterns<Lists> {
  return Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, patternOf(list)])) as Patterns<Lists>;
}

/** What a sentence's wording says of its job: a caveat, a condition, a lead-in to a list. */
export const signals = patternsOf(patterns);
