import lists from '@resources/text/abbreviations.json';
import { setOf } from './word-lists';

const neverEnd = setOf(lists.neverEnd);
const beforeNumber = setOf(lists.beforeNumber);
const mayEnd = setOf(lists.mayEnd);
const sentenceOpeners = setOf(lists.sentenceOpeners);

const LIST_MARKER = /^[\s>#*_•⁃-]*(?:\d{1,3}|[a-zA-Z]|[ivx]{1,4})$/;
const INITIALS = /^(?:[a-z]\.)*[a-z]$/;

/** Whether a single dot ends a sentence, given the sentence up to it and the text after its space. */
export function dotEndsSentence(before: string, after: string): boolean {
  if (LIST_MARKER.test(before) || /[:：] ?1$/.test(before)) return false;
  const word = before.match(/[A-Za-z\d°.]*$/)?.[0].toLowerCase() ?? '';
  if (neverEnd.has(word)) return false;
  if (beforeNumber.has(word) && /^[$£€]?\d/.test(after)) return false;
  if (!mayEnd.has(word) && !INITIALS.test(word)) return true;
  return sentenceOpeners.has(after.match(/^[A-Za-z]+(?![.A-Za-z])/)?.[0] ?? '');
}
