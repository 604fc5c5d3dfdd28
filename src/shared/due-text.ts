import messages from '@resources/messages/due.json';
import type { DueItem } from './calls/due';
import { fillIn, type Language } from './wording';

/** What is due, in words: a deadline's title, or that a visa expires. */
export const dueText = ({ kind, title }: Pick<DueItem, 'kind' | 'title'>, language: Language) =>
  kind === 'deadline'
    ? title
    : fillIn(messages[title ? 'named-visa-expires' : 'visa-expires'][language], language, { visa: title });
