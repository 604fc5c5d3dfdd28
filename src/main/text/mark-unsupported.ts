import messages from '@resources/messages/figures.json';
import type { Figure } from '@shared/gate';
import type { Language } from '@shared/wording';

/** A reply for use outside the window, where colour is lost: words follow each figure that no source holds. */
export function markUnsupported(text: string, figures: Figure[], language: Language): string {
  const ends = figures.filter(({ status }) => status === 'unsupported').map(({ end }) => end);
  const cuts = [0, ...ends.sort((a, b) => a - b)];
  return cuts.map((from, at) => text.slice(from, cuts[at + 1])).join(messages.unsupported[language]);
}
