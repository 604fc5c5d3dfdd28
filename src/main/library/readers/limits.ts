import messages from '@resources/messages/reading.json';
import { faultsFrom } from '@shared/fault';

export const readingFault = faultsFrom(messages);

export const LIMITS = {
  fileBytes: 200_000_000,
  unpackedBytes: 1_000_000_000,
  pages: 5000,
  files: 2000,
  attachmentLevels: 5,
  characters: 30_000_000,
  rows: 200_000,
  cells: 10_000_000,
  markupLevels: 500,
  pixels: 150_000_000,
  minutes: 2,
  minutesWithOcr: 30,
};

/** Refuses a count that is past its limit, naming the limit. */
export function enforce(limit: Exclude<keyof typeof LIMITS, 'minutes' | 'minutesWithOcr'>, count: number): void {
  if (count > LIMITS[limit])
    throw readingFault(`over-${limit}`, { limit: LIMITS[limit], millions: LIMITS[limit] / 1e6 });
}
