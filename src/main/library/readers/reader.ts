import type { Place } from '@shared/passage';
import type { Image } from '@shared/turn';
import { unbuilt } from '../../platform/unbuilt';

/**
 * Text in reading order, with blocks parted by blank lines and list items on lines of their own. A table row is one
 * line that carries its column headings: `Visa: 189 | Charge: $4,910`. A table's caption is the last of the headings.
 */
export interface Passage {
  text: string;
  place: Place;
}

export interface Reading {
  /** The whole document, as `briefdesk extract` prints it. */
  text: string;
  passages: Passage[];
  /** The date of effect that the document states, as YYYY-MM-DD. */
  effectiveFrom?: string;
}

export interface Reader {
  /** Why a file is not even tried, or undefined if it is. */
  skipReason(path: string): import('@shared/wording').Wording | undefined;
  /** Reads in a worker. Throws a `Fault`; the codes `password-needed` and `password-wrong` ask for a password. */
  read(path: string, options?: { password?: string; signal?: AbortSignal }): Promise<Reading>;
  /** The text in a pasted image. */
  readImage(image: Image, signal?: AbortSignal): Promise<string>;
  /** A PDF's page as a PNG, with the boxes that hold `words` as fractions of the page. */
  renderPage(
    path: string,
    page: number,
    options: { words: string; password?: string },
  ): Promise<{ png: Uint8Array; boxes: { x: number; y: number; width: number; height: number }[] }>;
  close(): void;
}

export function openReader(_parts: object): Reader {
  return unbuilt();
}
