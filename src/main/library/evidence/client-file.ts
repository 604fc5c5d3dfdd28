import type { Source } from '@shared/turn';
import { termsOf, translatorFor } from '../../text/terms';
import { linesOf } from './lines';
import { type Need, shareHeld } from './need';

const MIN_SHARE = 0.3;
const MAX_ENTRIES = 3;
const SHORT_ENTRY_CHARACTERS = 800;

/** The entries of a client's profile, deadlines and notes that bear on the question. */
export async function findInFile(
  { title, text }: { title: string; text: string },
  need: Need,
): Promise<Omit<Source, 'number'>[]> {
  const translate = await translatorFor([text]);
  const shareIn = (words: string) => shareHeld(new Set(termsOf(words, translate)), need.topics);

  /** Of a long note, the best sentence and its neighbours. */
  function heartOf(entry: string): string {
    if (entry.length <= SHORT_ENTRY_CHARACTERS) return entry;
    const lines = linesOf(entry);
    const shares = lines.map((line) => shareIn(line.text));
    const best = shares.indexOf(Math.max(...shares));
    return entry.slice((lines[best - 1] ?? lines[best])?.start, (lines[best + 1] ?? lines[best])?.end);
  }

  return text
    .split('\n\n')
    .map((entry) => ({ entry, share: shareIn(entry) }))
    .filter(({ share }) => share >= MIN_SHARE)
    .sort((a, b) => b.share - a.share)
    .slice(0, MAX_ENTRIES)
    .map(({ entry }) => heartOf(entry))
    .map((quote) => ({ origin: 'client-file', document: title, location: '', text: quote, quote }));
}
