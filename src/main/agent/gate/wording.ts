import messages from '@resources/messages/gate.json';
import { type Wording, wordingFrom } from '@shared/wording';

export const say = wordingFrom(messages);

export function joinWordings(wordings: Wording[]): Wording {
  return { en: wordings.map(({ en }) => en).join(' '), zh: wordings.map(({ zh }) => zh).join('') };
}

const MAX_QUOTED = 120;

/** Enough of a text to recognise it in a warning. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_QUOTED + 2)];
  return characters.length > MAX_QUOTED ? `${characters.slice(0, MAX_QUOTED).join('')}…` : text;
}
