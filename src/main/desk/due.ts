import { writeFile } from 'node:fs/promises';
import messages from '@resources/messages/clients.json';
import type { Handlers } from '@shared/calls/call';
import type { dueCalls } from '@shared/calls/due';
import { faultsFrom } from '@shared/fault';
import { calendarOf } from '../clients/due/calendar';
import { calendarsIn } from '../clients/due/holidays';
import { countDue, countsOf, dueItems, reminderOf } from '../clients/due/items';
import { proposalsIn } from '../clients/due/proposals';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

export function dueHandlers(parts: Parts): Handlers<typeof dueCalls> {
  const { database, settings, notify } = parts;
  const proposals = proposalsIn(parts);
  return {
    list: (request) => ({ total: countDue(database, request), items: dueItems(database, request) }),
    counts: async () => ({ proposed: await proposals.count(), ...countsOf(database) }),
    async export({ path, language, ...request }) {
      const items = dueItems(database, request);
      if (items.length === 0) throw fault('no-deadlines');
      await writeFile(path, await calendarOf(items, language), { mode: 0o600 });
      return { deadlines: items.length };
    },
    reminder: () => reminderOf(database, settings.get().reminders),

    proposed: ({ clientId }) => proposals.list(clientId),
    workOut: ({ id, from }) => proposals.workOut(id, from),
    async accept({ id, ...chosen }) {
      const saved = await proposals.accept(id, chosen);
      notify({ kind: 'changed', area: 'clients' });
      return saved;
    },
    dismiss: ({ ids, dismissed, clientId }) => proposals.settle(ids, dismissed, clientId),
    calendars: ({ language, country }) => calendarsIn(language, country),
  };
}
