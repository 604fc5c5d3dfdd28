import { resolve } from 'node:path';
import clientMessages from '@resources/messages/clients.json';
import pointsMessages from '@resources/messages/points.json';
import type { Handlers } from '@shared/calls/call';
import type { clientCalls } from '@shared/calls/clients';
import { faultsFrom } from '@shared/fault';
import { DEADLINE_DAYS_BACK } from '@shared/typed-day';
import { dayFrom } from '../clients/dates';
import { fileOf } from '../clients/file';
import { lookalikesAmong, tellApart } from '../clients/lookalikes';
import { mergeClients } from '../clients/merge';
import { scorePoints } from '../clients/points/score';
import { saveTable, tableInForce } from '../clients/points/table';
import { ageConflict, applicantFrom, expiryFrom, profileRemarks } from '../clients/profile';
import { notOnFile, oneOf, registerIn } from '../clients/register';
import { rosterOf } from '../clients/roster';
import { searchRecords, searchText } from '../clients/search';
import { betweenRevisions } from '../library/documents/revisions';
import { clientToErase, type ErasingParts, eraseClient, finishErasures, onlyInBackups, planErasure } from './erasing';
import { noteOf } from './exports';

const fault = faultsFrom({ ...clientMessages, ...pointsMessages });

/** `recovered` resolves once what the last run left unfinished has been seen to. */
export function clientHandlers(parts: ErasingParts, recovered: Promise<void>): Handlers<typeof clientCalls> {
  const { database, layout, settings, clients, library, notify } = parts;
  const register = registerIn(database);
  const file = (clientId: string) => fileOf(database, register.get(clientId).id);
  const lookalikesOf = (client: { id?: string; name: string }) => lookalikesAmong(database, register.list())(client);
  const typedDay = (date: string) => dayFrom(date, DEADLINE_DAYS_BACK);
  let searching = new AbortController();

  return {
    list: register.list,
    roster: (request) => rosterOf(database, request),
    async open(naming) {
      await recovered;
      const known = register.find(naming);
      const client = known ?? register.choose(naming);
      const others = known ? [] : lookalikesOf(client).map(({ name, fileNumber }) => `${name} (${fileNumber})`);
      if (others.length > 0)
        notify({
          kind: 'warning',
          wording: fault('like-name', { name: client.name, others: others.join(', ') }).wording,
        });
      return client;
    },
    find(naming) {
      const client = register.find(naming);
      if (!client) throw notOnFile(naming);
      return client;
    },
    add({ name, fileNumber }) {
      const client = register.add(name, fileNumber);
      for (const other of lookalikesOf(client)) tellApart(database, client.id, other.id);
      return client;
    },
    alike: lookalikesOf,
    update({ id, namesake, ...change }) {
      const client = register.update(id, change, namesake);
      notify({ kind: 'changed', area: 'privacy' });
      return client;
    },
    tellApart: ({ id, otherId }) => tellApart(database, register.get(id).id, register.get(otherId).id),
    async merge({ id, intoId }) {
      if (id === intoId) throw fault('merge-itself');
      // A running turn has fixed its client, and would save to a file that is gone.
      for (const conversation of parts.conversations.list())
        if (conversation.clientId === id) await parts.stopTurn(conversation.id);
      await betweenRevisions(layout, async () =>
        database.transaction(() => {
          const [from, into] = [register.get(id), register.get(intoId)];
          mergeClients(database, from, into, parts.phrases.studio.profiles.merge(id, intoId));
        }),
      );
      await library.reconcile();
      return register.get(intoId);
    },
    async export({ clientId, path, language }) {
      const { saveClientFile } = await import('../exporting/client-file');
      const conversations = parts.conversations.list().filter((one) => one.clientId === clientId);
      const notes = conversations.map(({ id }) => noteOf(parts, { conversationId: id, language }));
      const about = { client: register.get(clientId), consultant: settings.get().consultant, language };
      return saveClientFile(database, about, notes, resolve(path));
    },

    search: ({ text }) => searchRecords(database, text),
    searchText({ text }) {
      // Each keystroke asks again, and only the last is wanted.
      searching.abort();
      searching = new AbortController();
      return searchText(database, text, searching.signal);
    },

    onlyInBackups: () => onlyInBackups(parts),
    async findToErase(naming) {
      await recovered;
      const client = register.find(naming) ?? oneOf(await onlyInBackups(parts), naming);
      if (!client) throw notOnFile(naming);
      return client;
    },
    planErasure: async ({ id }) => planErasure(parts, await clientToErase(parts, id)),
    erase: async ({ id, ...choices }) => eraseClient(parts, await clientToErase(parts, id), choices),
    finishErasures: () => recovered.then(() => finishErasures(parts)),

    file({ clientId }) {
      const [client, { facts: factsOf, notes, deadlines }] = [register.get(clientId), file(clientId)];
      const facts = factsOf();
      return {
        client,
        contact: register.contact(clientId),
        profile: Object.fromEntries(facts.map(({ field, value }) => [field, value])),
        ageConflict: ageConflict(facts),
        expiry: expiryFrom(facts),
        notes: notes(),
        deadlines: deadlines(),
        lookalikes: lookalikesOf(client),
      };
    },
    save: ({ clientId, write }) => clients.apply(clientId, write),
    clearFact: ({ clientId, field }) => file(clientId).clearFact(field),
    markExpiry: ({ clientId, done }) => file(clientId).markExpiry(done),
    editNote: ({ clientId, id, text }) => file(clientId).editNote(id, text),
    removeNote: ({ clientId, id }) => file(clientId).removeNote(id),
    restoreNote: ({ clientId, note }) => file(clientId).putNote(note),
    addDeadline: ({ clientId, title, date }) => file(clientId).save({ kind: 'deadline', title, date: typedDay(date) }),
    editDeadline: ({ clientId, id, title, date }) => file(clientId).editDeadline(id, title, typedDay(date)),
    markDeadline: ({ clientId, id, done }) => file(clientId).markDeadline(id, done),
    removeDeadline: ({ clientId, id }) => file(clientId).removeDeadline(id),
    restoreDeadline: ({ clientId, deadline }) => file(clientId).putDeadline(deadline),

    scorePoints({ applicant, clientId }) {
      if (settings.get().pack !== 'migration') throw fault('not-in-pack');
      const facts = clientId ? file(clientId).facts() : [];
      const stated = Object.entries(applicant).filter(([, value]) => value !== undefined);
      const whole = { ...applicantFrom(facts), ...Object.fromEntries(stated) };
      return scorePoints(whole, tableInForce(database), profileRemarks(facts, applicant));
    },
    pointsTable: () => tableInForce(database),
    setPointsTable: ({ table }) => saveTable(database, table),
  };
}
