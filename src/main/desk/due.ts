import { writeFile } from 'node:fs/promises';
import messages from '@resources/messages/clients.json';
import type { Handlers } from '@shared/calls/call';
import type { DueRequest, dueCalls } from '@shared/calls/due';
import { faultsFrom } from '@shared/fault';
import type { Language } from '@shared/wording';
import { calendarOf } from '../clients/due/calendar';
import { calendarsIn } from '../clients/due/holidays';
import { countDue, countsOf, dueItems, reminderOf } from '../clients/due/items';
import { proposalsIn } from '../clients/due/proposals';
import type { Database } from '../store/database';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

export async function exportCalendar(database: Database, request: DueRequest, path: string, language: Language) {
  const items = dueItems(database, request);
  if (items.length === 0) throw fault('no-deadlines');
  await writeFile(path, await calendarOf(items, language), { mode: 0o600 });
  return { deadlines: items.length };
}

export function dueHandlers(parts: Parts): Handlers<typeof dueCalls> {
  const { database, settings, notify } = parts;
  const proposals = proposalsIn(parts);
  return {
    list: (request) => ({ total: countDue(database, request), items: dueItems(database, request) }),
    counts: async () => ({ proposed: await proposals.count(), ...countsOf(database) }),
    export: ({ path, language, ...request }) => exportCalendar(database, request, path, language),
    reminder: () => reminderOf(database, settings.get().reminders),

    proposed: ({ clientId }) => proposals.list(clientId),
    workOut: ({ id, from }) => proposals.workOut(id, from),
    async accept({ id, ...chosen }) {
      const saved = await proposals.accept(id, chosen);
      notify({ kind: 'changed', area: 'clients' });
      return saved;
    },
    dismiss: ({ ids, dismissed }) => proposals.settle(ids, dismissed),
    calendars: ({ language, country }) => calendarsIn(language, country),
  };
}
