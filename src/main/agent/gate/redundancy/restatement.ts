import { fold } from '../../../text/normalise';
import { contentWords } from '../../../text/words';
import type { GateContext } from '../context';
import type { Piece } from '../pieces';
import { say } from '../wording';
import { courtesy } from './courtesy';
import { gistOf } from './repeats';

const ONLY_FRAMING = /的?问题|情况|相关|方面/g;

function restates({ folded }: Piece, question: string): boolean {
  if (
    /\?\W*$/.test(folded.slice(-12)) &&
    gistOf(folded).replace(/^[#q问题]*|\?/g, '') === gistOf(question).replace(/^[问题q]*|\?/g, '')
  )
    return true;
  const rest = folded.replace(courtesy.restating, '');
  if (rest === folded || /(?:对吗|是吗|right|correct)\?\W*$/.test(rest)) return false;
  const asked = new Set(contentWords(question));
  const fromQuestion = (word: string) =>
    asked.has(word) || [...word].every((character) => /\P{ASCII}/u.test(character) && question.includes(character));
  // After a comma may come the answer, in the question's own words: 您问配偶能否工作，可以。
  if (/[,，;]/.test(rest.slice(2)) || /^ (?:for|to|us)\b/.test(rest)) return false;
  const words = contentWords(rest.replace(ONLY_FRAMING, ''));
  const added = words.filter((word) => !fromQuestion(word));
  return added.length < Math.min(2, words.length) && !added.some((word) => /\d/.test(word));
}

/** Drops an opening that only says the question again. Asking it back to make sure of it is no restatement. */
export function removeRestatement(pieces: Piece[], { question, intent }: GateContext): void {
  const first = pieces.find(({ dropped }) => !dropped);
  if (!first || !question || intent === 'CLARIFICATION' || first.pinned || first.kind !== 'sentence') return;
  if (restates(first, fold(question)))
    first.dropped = { rule: 'restatement', check: 'redundancy', reason: say('restatement') };
}
