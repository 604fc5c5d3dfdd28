import messages from '@resources/messages/experience.json';
import type { Lesson, LessonWords } from '@shared/calls/experience';
import { faultsFrom } from '@shared/fault';
import { z } from 'zod';
import { deidentify } from '../clients/identity';
import { isEverydayName, nameFinder } from '../clients/names';
import type { Database } from '../store/database';
import { lessonsIn, type NewLesson } from './lessons';

const fault = faultsFrom(messages);

export function deidentified(database: Database, { task, subtask, text }: LessonWords): LessonWords {
  const clean = (words: string) => deidentify(database, words, '[…]');
  return { task: clean(task), subtask: clean(subtask), text: clean(text) };
}

/** A lesson from a conversation outside any client's file reaches every client's turns, so it may name none of them. */
export function keepLesson(database: Database, lesson: NewLesson): void {
  lessonsIn(database).put(lesson.clientId ? lesson : { ...lesson, ...deidentified(database, lesson) });
}

export const clientNamedIn = (database: Database, words: string) =>
  database
    .all(z.object({ name: z.string() }), 'SELECT name FROM clients UNION SELECT name FROM former_clients')
    .find(({ name }) => !isEverydayName(name) && nameFinder([name])(words).length > 0);

export function refuseClientNames(database: Database, { task, subtask, text }: LessonWords): void {
  const named = clientNamedIn(database, [task, subtask, text].join('\n'));
  if (named) throw fault('still-names-client', { name: named.name });
}

/** Gives the practice the copy that the user reviewed. It keeps no link to the client or their turn. */
export function share(database: Database, id: string, reviewed: LessonWords): Lesson {
  const lessons = lessonsIn(database);
  const { clientId, outcome } = lessons.get(id);
  if (clientId === null) throw fault('already-shared');
  refuseClientNames(database, reviewed);
  const copy = lessons.put({ ...reviewed, outcome, clientId: null, origin: 'shared' });
  if (!copy) throw fault('no-such-lesson');
  return copy;
}
