import { writeFile } from 'node:fs/promises';
import clientMessages from '@resources/messages/clients.json';
import pointsMessages from '@resources/messages/points.json';
import type { Handlers } from '@shared/calls/call';
import type { clientCalls } from '@shared/calls/clients';
import { faultsFrom } from '@shared/fault';
import { calendarOf } from '../clients/calendar';
import { dayFrom } from '../clients/dates';
import { fileOf } from '../clients/file';
import { scorePoints } from '../clients/points/score';
import { saveTable, tableInForce } from '../clients/points/table';
import { applicantFrom } from '../clients/profile';
import { registerIn } from '../clients/register';
import { type ErasingParts, eraseClient, finishErasures } from './erasing';

const fault = faultsFrom({ ...clientMessages, ...pointsMessages });

export function clientHandlers(parts: ErasingParts): Handlers<typeof clientCalls> {
  const { database, settings, clients, notify } = parts;
  const register = registerIn(database);
  const file = (clientId: string) => fileOf(database, register.get(clientId).id);

  return {
    list: register.list,
    open: ({ name }) => register.open(name),
    find: ({ name }) => register.named(name),
    update({ id, ...change }) {
      const client = register.update(id, change);
      notify({ kind: 'changed', area: 'privacy' });
      return client;
    },
    erase: ({ id }) => eraseClient(parts, register.get(id)),
    finishErasures: () => finishErasures(parts),

    file({ clientId }) {
      const { facts, notes, deadlines } = file(clientId);
      const profile = Object.fromEntries(facts().map(({ field, value }) => [field, value]));
      return { client: register.get(clientId), profile, notes: notes(), deadlines: deadlines() };
    },
    save: ({ clientId, write }) => clients.apply(clientId, write),
    clearFact: ({ clientId, field }) => file(clientId).clearFact(field),
    editNote: ({ clientId, id, text }) => file(clientId).editNote(id, text),
    removeNote: ({ clientId, id }) => file(clientId).removeNote(id),
    addDeadline: ({ clientId, title, date }) => file(clientId).save({ kind: 'deadline', title, date: dayFrom(date) }),
    markDeadline: ({ clientId, id, done }) => file(clientId).markDeadline(id, done),
    removeDeadline: ({ clientId, id }) => file(clientId).removeDeadline(id),
    async exportDeadlines({ clientId, path }) {
      const open = file(clientId)
        .deadlines()
        .filter(({ done }) => !done);
      if (open.length === 0) throw fault('no-deadlines');
      await writeFile(path, await calendarOf(register.get(clientId).name, open));
      return { deadlines: open.length };
    },

    scorePoints({ applicant, clientId }) {
      if (settings.get().pack !== 'migration') throw fault('not-in-pack');
      const onFile = clientId ? applicantFrom(file(clientId).facts()) : {};
      const stated = Object.entries(applicant).filter(([, value]) => value !== undefined);
      return scorePoints({ ...onFile, ...Object.fromEntries(stated) }, tableInForce(database));
    },
    pointsTable: () => tableInForce(database),
    setPointsTable: ({ table }) => saveTable(database, table),
  };
}
