import type { Notify } from '@shared/notice';
import type { Write } from '@shared/write';
import type { Database } from '../store/database';
import { normalise } from '../text/normalise';
import { localDay } from './days';
import { fileOf } from './file';
import { factsIn } from './heard';
import { ageFrom, profileLine } from './profile';
import { registerIn } from './register';

export interface Clients {
  nameOf(clientId: string): string;
  /** The profile in a line or two for the prompt, so that the agent does not ask again. Empty if there is none. */
  profileText(clientId: string): string;
  /** The profile, deadlines and notes, one entry a line or paragraph. */
  fileText(clientId: string): string;
  /** Profile facts stated in a message that the profile does not hold yet. */
  factsHeard(clientId: string, message: string, occupations: string[]): Write[];
  /** Carries out a write that the user has agreed to. */
  apply(clientId: string, write: Write): void;
}

export function openClients({ database, notify }: { database: Database; notify: Notify }): Clients {
  const profileText = (clientId: string) => profileLine(fileOf(database, clientId).facts());

  return {
    nameOf: (clientId) => registerIn(database).get(clientId).name,
    profileText,
    fileText(clientId) {
      const file = fileOf(database, clientId);
      return [
        profileText(clientId),
        ...file.deadlines().map(({ title, date, done }) => `Deadline${done ? ' (met)' : ''} ${date}: ${title}`),
        ...file.notes().map(({ text, savedAt }) => `Note of ${localDay(savedAt)}: ${text}`),
      ]
        .filter(Boolean)
        .join('\n\n');
    },
    factsHeard(clientId, message, occupations) {
      const facts = fileOf(database, clientId).facts();
      const held = new Map(facts.map(({ field, value }) => [field, value])).set('age', String(ageFrom(facts)));
      return [...factsIn(message, occupations)]
        .filter(([field, value]) => normalise(held.get(field) ?? '') !== normalise(value))
        .map(([field, value]) => ({ kind: 'fact', field, value }));
    },
    apply(clientId, write) {
      fileOf(database, registerIn(database).get(clientId).id).save(write);
      notify({ kind: 'changed', area: 'clients' });
    },
  };
}
