import type { Source } from '@shared/turn';
import { termsOf, translatorFor } from '../search/terms';
import { type Need, shareHeld } from './need';

const MIN_SHARE = 0.3;
const MAX_ENTRIES = 3;
const MAX_ENTRY_CHARACTERS = 1_200;

/** The entries of a client's profile, deadlines and notes that bear on the question. */
export async function findInFile(
  { title, text }: { title: string; text: string },
  need: Need,
): Promise<Omit<Source, 'number'>[]> {
  const translate = await translatorFor([text]);
  const entries = text
    .split('\n\n')
    .filter(Boolean)
    .map((entry) => ({ entry, share: shareHeld(new Set(termsOf(entry, translate)), need.topics) }))
    .filter(({ share }) => share >= MIN_SHARE)
    .sort((a, b) => b.share - a.share);
  return entries.slice(0, MAX_ENTRIES).map(({ entry }) => {
    const quote = entry.slice(0, MAX_ENTRY_CHARACTERS);
    return { origin: 'client-file', document: title, location: '', text: quote, quote };
  });
}
