import messages from '@resources/messages/experience.json';
import { asFault, type FaultReport } from '@shared/fault';
import type { Turn } from '@shared/turn';
import { wordingFrom } from '@shared/wording';
import { languageOf } from '../text/language';
import { type AdviceRequest, advise } from './advice';
import { lessonsIn } from './lessons';
import { openQueue, type QueueParts } from './queue';
import { asAdvice, recall } from './recall';
import { keepLesson } from './sharing';
import { trajectoriesIn } from './trajectories';
import { isTask } from './trajectory';

const say = wordingFrom(messages);

export interface Experience {
  /** A numbered list of advice on method, or undefined. With nothing stored it calls no model. */
  advise(request: AdviceRequest): Promise<string | undefined>;
  /** The nearest episode to a subtask, if it is near enough. */
  episodeFor(subtask: string, clientId: string | null, signal: AbortSignal): Promise<string | undefined>;
  /** Whether a turn for this client has anything to recall. */
  hasLessons(clientId: string | null): boolean;
  /** The nearest narrative and the nearest episode, each if it is near enough. */
  lessonsFor(task: string, clientId: string | null, signal: AbortSignal): Promise<string[]>;
  /** Stores a finished task's trajectory, unless a switch says not to. Summaries follow in the background. */
  record(turn: Turn): void;
  /** The user's verdict on a turn. A correction becomes a lesson, also for a turn that left no trajectory. */
  judge(turnId: string, outcome: 'worked' | 'failed' | 'corrected', correction?: string): void;
  /** Summarises and embeds all that waits, now. */
  workOff(): Promise<{ narratives: number; episodes: number; waiting: number; fault?: FaultReport }>;
  /** Stops background summaries, so that they never delay a reply, until the returned function is called. */
  standAside(): () => void;
  /** Begins the window's background work. */
  start(): void;
  close(): Promise<void>;
}

export function openExperience(parts: QueueParts): Experience {
  const { database, settings, notify } = parts;
  const lessons = lessonsIn(database);
  const trajectories = trajectoriesIn(database);
  const { wake, ...queue } = openQueue(parts);

  async function nearest(kind: string, task: string, clientId: string | null, signal: AbortSignal) {
    const candidates = lessons.visibleTo(clientId).filter((lesson) => lesson.kind === kind);
    const [found] = await recall(parts, candidates, [task], signal);
    return found && asAdvice(found);
  }

  function changed(): void {
    notify({ kind: 'changed', area: 'experience' });
    wake();
  }

  return {
    ...queue,
    advise: (request) => advise(parts, request),
    episodeFor: (subtask, clientId, signal) => nearest('episode', subtask, clientId, signal),
    hasLessons: lessons.anyVisibleTo,
    lessonsFor: async (...asked) =>
      [await nearest('narrative', ...asked), await nearest('episode', ...asked)].filter((found) => found !== undefined),
    record(turn) {
      if (!settings.get().saveExperience || !isTask(turn)) return;
      try {
        trajectories.add(turn);
        changed();
      } catch (error) {
        // The reply has been given, and must not fail for want of its record.
        notify({ kind: 'warning', wording: asFault(error).wording });
      }
    },
    judge(turnId, outcome, given = '') {
      const correction = given.trim();
      database.transaction(() => {
        trajectories.judge(turnId, outcome, correction);
        lessons.withdrawCorrection(turnId);
        const source = correction && settings.get().saveExperience && trajectories.source(turnId);
        if (!source) return;
        const text = say('correction', { correction })[languageOf(source.task)];
        keepLesson(database, { ...source, turnId, text, subtask: '', origin: 'correction', outcome: 'corrected' });
      });
      changed();
    },
  };
}
