import messages from '@resources/messages/gate.json';
import type { Check, CheckName, Figure } from '@shared/gate';
import { type Wording, wordingFrom } from '@shared/wording';
import type { GateContext } from './context';
import type { Piece, Removal } from './pieces';

/** A reply after editing. */
export interface Gated {
  draft: string;
  text: string;
  pieces: Piece[];
  removals: Removal[];
  figures: Figure[];
  length: number;
}

export interface GateCheck {
  name: CheckName;
  /** Drops pieces of the text, or cuts words from them. */
  remove?(pieces: Piece[], text: string, context: GateContext): void;
  report(gated: Gated, context: GateContext): Omit<Check, 'name'>;
}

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
