import type { DueItem } from '@shared/calls/due';
import { dueText } from '@shared/due-text';
import type { Language } from '@shared/wording';
import { addDays } from '../days';

const LINE_OCTETS = 75;

const partsOf = (day: string) => day.split('-').map(Number) as [number, number, number];

/** RFC 5545 counts a line in octets. `ics` folds by characters, which leaves a Chinese line three times too long. */
function refolded(calendar: string): string {
  let octets = 0;
  return calendar.replace(/\r\n[ \t]/g, '').replace(/\r\n|./gsu, (character) => {
    octets = character === '\r\n' ? 0 : octets + Buffer.byteLength(character);
    if (octets <= LINE_OCTETS) return character;
    octets = 1 + Buffer.byteLength(character);
    return `\r\n ${character}`;
  });
}

/** All-day events. Their ids are stable, so importing a second export updates the first. */
export async function calendarOf(items: DueItem[], language: Language): Promise<string> {
  const { createEvents } = await import('ics');
  const { error, value } = createEvents(
    items.map((item) => ({
      uid: `${item.id}@briefdesk`,
      title: `${item.label}: ${dueText(item, language)}`.replace(/\s+/g, ' '),
      start: partsOf(item.date),
      end: partsOf(addDays(item.date, 1)),
    })),
    { productId: 'Briefdesk' },
  );
  if (!value) throw error;
  return refolded(value);
}
