import type { Handlers } from '@shared/calls/call';
import type { experienceCalls } from '@shared/calls/experience';
import { registerIn } from '../clients/register';
import { readAgentS2 } from '../experience/agent-s2';
import { countKinds, lessonsIn } from '../experience/lessons';
import { searchLessons } from '../experience/recall';
import { deidentified, refuseClientNames, share } from '../experience/sharing';
import { trajectoriesIn } from '../experience/trajectories';
import { embedLessons } from '../experience/vectors';
import type { Parts } from './parts';

export function experienceHandlers(parts: Parts): Handlers<typeof experienceCalls> {
  const { database, experience } = parts;
  const lessons = lessonsIn(database);
  const trajectories = trajectoriesIn(database);

  return {
    async list({ text, owner, limit }) {
      const owned = lessons.all().filter(({ clientId }) => !owner || owner.clientId === clientId);
      const found = text.trim() ? await searchLessons(parts, owned, text) : owned;
      return { lessons: found.slice(0, limit), total: found.length, waiting: trajectories.countWaiting() };
    },
    search: async ({ text, clientId, limit }) =>
      (await searchLessons(parts, lessons.visibleTo(clientId), text)).slice(0, limit),
    trajectory: ({ id }) => trajectories.movesBehind(id),
    edit({ id, ...words }) {
      if (lessons.get(id).clientId === null) refuseClientNames(database, words);
      lessons.edit(id, words);
    },
    pin: ({ id, pinned }) => lessons.pin(id, pinned),
    remove: ({ id }) => lessons.remove(id),
    draftShare: ({ id }) => deidentified(database, lessons.get(id)),
    share: ({ id, ...reviewed }) => share(database, id, reviewed),
    async import({ folder, clientId }) {
      const read = await readAgentS2(folder);
      const kept = database.transaction(() => {
        if (clientId) registerIn(database).get(clientId);
        return read.flatMap((words) => lessons.put({ ...words, clientId, origin: 'import', outcome: 'unknown' }) ?? []);
      });
      await embedLessons(parts, kept);
      return countKinds([...new Map(kept.map((lesson) => [lesson.id, lesson])).values()]);
    },
    summarise: () => experience.workOff(),
  };
}
