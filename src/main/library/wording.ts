import messages from '@resources/messages/library.json';
import { faultsFrom } from '@shared/fault';
import type { Place } from '@shared/passage';
import { type Language, wordingFrom } from '@shared/wording';

export const say = wordingFrom(messages);
export const libraryFault = faultsFrom(messages);

/** A place in words, such as `Fees › p. 3`. A passage with no other place is named by its number. */
export function locationOf(place: Place, position: number, language: Language): string {
  const { attachment, sheet, headings, ocr } = place;
  const numbered = (['page', 'slide', 'row'] as const).flatMap((unit) => {
    const number = place[unit];
    return number === undefined ? [] : say(unit, { [unit]: number })[language];
  });
  const parts = [...new Set([attachment, sheet, ...headings, ...numbered].filter(Boolean))];
  const location = parts.join(' › ') || say('paragraph', { number: position + 1 })[language];
  return ocr ? say('ocr', { location })[language] : location;
}
