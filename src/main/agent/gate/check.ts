import messages from '@resources/messages/gate.json';
import type { Check, CheckName, Claim, Figure } from '@shared/gate';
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
  claims: Claim[];
  length: number;
}

export interface GateCheck {
  name: CheckName;
  /** Drops pieces of the text, or cuts words from them. */
  remove?(pieces: Piece[], text: string, context: GateContext): void;
  /** A warning carries its `remedy`, where that is more than to show it. */
  report(gated: Gated, context: GateContext): Omit<Check, 'name'>;
}

export const say = wordingFrom(messages);

export function joinWordings(wordings: Wording[]): Wording {
  return { en: wordings.map(({ en }) => en).join(' '), zh: wordings.map(({ zh }) => zh).join('') };
}

/** Enough of a text to recognise it in a warning. */
export function excerpt(text: string, limit = 120): string {
  const characters = [...text.slice(0, 2 * limit + 2)];
  return characters.length > limit ? `${characters.slice(0, limit).join('')}…` : text;
}
