import type { History } from '@shared/intent';
import { z } from 'zod';
import { cuePatterns, plainForm, readMessage } from './message';

/** What a message comes after: nothing of substance, an answer, a yes-or-no offer, or an open question. */
export const situationSchema = z.enum(['opening', 'answer', 'offer', 'question']);
export type Situation = z.infer<typeof situationSchema>;

const CLOSING_CHARACTERS = 200;

function isPleasantry(text: string): boolean {
  const { cues, subjectWords } = readMessage(text);
  return cues.has('greets') && subjectWords === 0;
}

export function situationAfter(history: History, offerWaiting = false): Situation {
  if (offerWaiting) return 'offer';
  const last = history.at(-1);
  if (!last) return 'opening';
  const closing = last.role === 'assistant' ? plainForm(last.text).slice(-CLOSING_CHARACTERS) : '';
  const said = history.filter(({ role }) => role === 'user');
  const onlyGreeted = (said.length > 0 ? said : history).every(({ text }) => isPleasantry(text));
  if (cuePatterns.asksOpenly.test(closing)) return onlyGreeted ? 'opening' : 'question';
  if (/\?\W*$|吗\W*$/.test(closing) || cuePatterns.offers.test(closing)) return 'offer';
  return onlyGreeted ? 'opening' : 'answer';
}
