import patterns from '@resources/agent/patterns.json';
import messages from '@resources/messages/agent.json';
import hints from '@resources/prompts/hints.json';
import { MARK_SHAPE } from '@shared/citations';
import { faultsFrom } from '@shared/fault';
import { type Blanks, fillIn, type Language, wordingFrom } from '@shared/wording';
import { patternTable } from '../text/pattern-table';

export const say = wordingFrom(messages);
export const fault = faultsFrom(messages);

/** A piece of prompt in the question's language, which is the surest way to get a reply in it. */
export function hint(key: keyof typeof hints.en, language: Language, blanks?: Blanks): string {
  return fillIn(hints[language][key], language, blanks);
}

const reads = patternTable(patterns, 'i');

// A request or a claim shows at its start, and a pasted page after it would only cost time.
const MAX_MATCHED = 2_000;

export function matches(pattern: keyof typeof patterns, text: string): boolean {
  return reads(text.slice(0, MAX_MATCHED), pattern);
}

/** Text from a document or a user, made safe to stand in a Markdown reply: no link, tag, emphasis or citation mark. */
export function asLiteral(text: string): string {
  return text
    .replace(new RegExp(MARK_SHAPE, 'g'), (mark) => `［${mark.slice(1, -1)}］`)
    .replace(/[\\`*[\]]|<(?=[a-z/!])|(?<![\p{L}\p{N}])_|~(?=~)/giu, '\\$&')
    .replace(/^(\s*)([#>])/gm, '$1\\$2');
}
