import type { Check, CheckName, Figure } from '@shared/gate';
import type { GateContext } from '../context';
import type { Piece, Removal } from '../pieces';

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
