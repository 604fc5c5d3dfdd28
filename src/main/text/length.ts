import { withoutMarks } from '@shared/citations';
import { matchesOf } from './span';

const WORD_WEIGHT = 1.7;

const HAN_OR_RUN = /(\p{Script=Han})|[^\p{Script=Han}\s，。、；：！？|]+/gu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** What a text costs of a budget: 1 for a Chinese character, 1.7 for any other word or number. */
export function budgetLength(text: string): number {
  let characters = 0;
  let words = 0;
  for (const [run, han] of matchesOf(withoutMarks(text), HAN_OR_RUN)) {
    if (han) characters++;
    else if (LETTER_OR_DIGIT.test(run)) words++;
  }
  return Math.round((characters + WORD_WEIGHT * words) * 10) / 10;
}
