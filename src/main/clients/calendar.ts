import type { Deadline } from '@shared/calls/clients';
import { addDays } from './days';

const partsOf = (day: string) => day.split('-').map(Number) as [number, number, number];

/** All-day events. Their ids are stable, so importing a second export updates the first. */
export async function calendarOf(clientName: string, deadlines: Deadline[]): Promise<string> {
  const { createEvents } = await import('ics');
  const { error, value } = createEvents(
    deadlines.map(({ id, title, date }) => ({
      uid: `${id}@briefdesk`,
      title: `${clientName}: ${title}`.replace(/\s+/g, ' '),
      start: partsOf(date),
      end: partsOf(addDays(date, 1)),
    })),
    { productId: 'Briefdesk' },
  );
  if (!value) throw error;
  return value;
}
