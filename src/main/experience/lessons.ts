import { randomUUID } from 'node:crypto';
import messages from '@resources/messages/experience.json';
import { type Lesson, type LessonWords, lessonSchema } from '@shared/calls/experience';
import { faultsFrom } from '@shared/fault';
import { type Database, flag } from '../store/database';
import { normalise } from '../text/normalise';
import { digestOf, OWNER_EXISTS } from './remembered';

const fault = faultsFrom(messages);

export type NewLesson = Omit<Lesson, 'id' | 'kind' | 'pinned' | 'updatedAt'> & { turnId?: string };

const row = lessonSchema.extend({ pinned: flag });
const SELECT = `SELECT id, client_id AS clientId, kind, task, subtask, text, outcome, origin, pinned,
  updated_at AS updatedAt FROM lessons`;
const ORDER = 'ORDER BY pinned DESC, updated_at DESC, rowid DESC';

/** A task in the form in which two askings of it are the same. */
export const taskKey = (task: string) =>
  normalise(task)
    .replace(/[\s?!.。]+/g, ' ')
    .trim();

export const titleOf = ({ task, subtask }: LessonWords) => (subtask ? `${task} › ${subtask}` : task);

export function countKinds(lessons: LessonWords[]) {
  const episodes = lessons.filter(({ subtask }) => subtask).length;
  return { narratives: lessons.length - episodes, episodes };
}

export function lessonsIn(database: Database) {
  function get(id: string): Lesson {
    const found = database.get(row, `${SELECT} WHERE id = ?`, id);
    if (!found) throw fault('no-such-lesson');
    return found;
  }

  return {
    get,
    all: (): Lesson[] => database.all(row, `${SELECT} ${ORDER}`),
    /** The client's own and the practice's: the only way by which a turn reads lessons. */
    visibleTo: (clientId: string | null): Lesson[] =>
      database.all(row, `${SELECT} WHERE client_id IS NULL OR client_id = ? ${ORDER}`, clientId),
    anyVisibleTo: (clientId: string | null): boolean =>
      database.get(row, `${SELECT} WHERE client_id IS NULL OR client_id = ? LIMIT 1`, clientId) !== undefined,
    /** Replaces an earlier lesson on the same task, unless the user has edited or pinned that one. */
    put({ clientId, turnId, origin, task, subtask, text, outcome }: NewLesson): Lesson | undefined {
      const identity = digestOf([clientId, origin, taskKey(task), taskKey(subtask)]);
      database.run(
        `INSERT INTO lessons (id, client_id, turn_id, kind, origin, identity, task, subtask, text, outcome, updated_at)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11 WHERE ${OWNER_EXISTS}
         ON CONFLICT (identity) DO UPDATE SET turn_id = ?3, text = ?9, outcome = ?10, updated_at = ?11
         WHERE NOT (edited OR pinned) OR origin IN ('shared', 'correction')`,
        randomUUID(),
        clientId,
        turnId,
        subtask ? 'episode' : 'narrative',
        origin,
        identity,
        task,
        subtask,
        text,
        outcome,
        Date.now(),
      );
      return database.get(row, `${SELECT} WHERE identity = ?`, identity);
    },
    edit(id: string, { task, subtask, text }: LessonWords): void {
      const sql = 'UPDATE lessons SET task = ?, subtask = ?, text = ?, edited = 1, updated_at = ? WHERE id = ?';
      database.run(sql, task, subtask, text, Date.now(), get(id).id);
    },
    pin(id: string, pinned: boolean): void {
      database.run('UPDATE lessons SET pinned = ? WHERE id = ?', pinned, get(id).id);
    },
    withdrawCorrection(turnId: string): void {
      database.run(
        `DELETE FROM lessons WHERE turn_id = ? AND origin = 'correction' AND NOT (edited OR pinned)`,
        turnId,
      );
    },
    remove(id: string): void {
      database.run('DELETE FROM lessons WHERE id = ?', id);
    },
  };
}
