import { type FaultReport, reportOf } from '@shared/fault';
import type { Notify } from '@shared/notice';
import type { Models } from '../models/models';
import type { SettingsStore } from '../store/settings';
import { countKinds, lessonsIn, type NewLesson } from './lessons';
import { keepLesson } from './sharing';
import { summarise } from './summaries';
import { type Trajectory, trajectoriesIn } from './trajectories';
import { embedLessons, type VectorParts } from './vectors';

/** A follow-up often comes at once, and a summary would push the conversation out of the model's cache. */
const QUIET_MS = 5_000;
const RETRY_MS = 5 * 60_000;
const MAX_FAILURES = 5;

export type QueueParts = VectorParts & { models: Models; settings: SettingsStore; notify: Notify };

/** Summarises finished tasks, one at a time, while no reply is being written. */
export function openQueue({ database, embedders, models, settings, notify }: QueueParts) {
  const trajectories = trajectoriesIn(database);
  let state: 'opened' | 'started' | 'closed' = 'opened';
  let replies = 0;
  let timer: NodeJS.Timeout | undefined;
  let interrupt = new AbortController();
  let running: Promise<unknown> = Promise.resolve();

  const wanted = (trajectory: Trajectory) => settings.get().saveExperience && trajectories.stillWaits(trajectory);

  async function learnFrom(trajectory: Trajectory, signal: AbortSignal): Promise<NewLesson[]> {
    const model = wanted(trajectory) && models.chat(trajectory.model, trajectory.clientId);
    if (!model) return [];
    const lessons = await summarise(model, trajectory, signal);
    return database.transaction(() => {
      if (!wanted(trajectory)) return [];
      for (const lesson of lessons) keepLesson(database, lesson);
      trajectories.markSummarised(trajectory);
      return lessons;
    });
  }

  async function work(maxFailures: number, signal: AbortSignal) {
    const made: NewLesson[] = [];
    let fault: FaultReport | undefined;
    for (const trajectory of trajectories.waiting().filter(({ failures }) => failures < maxFailures)) {
      if (signal.aborted) break;
      try {
        made.push(...(await learnFrom(trajectory, signal)));
      } catch (error) {
        if (signal.aborted) break;
        fault = reportOf(error);
        trajectories.markFailed(trajectory);
      }
      notify({ kind: 'changed', area: 'experience' });
    }
    if (!signal.aborted) await embedLessons({ database, embedders }, lessonsIn(database).all(), signal);
    return { ...countKinds(made), waiting: trajectories.countWaiting(), fault };
  }

  function enqueue(maxFailures: number) {
    const { signal } = interrupt;
    const result = running.then(() => work(maxFailures, signal));
    running = result.catch(() => {});
    return result;
  }

  function wake(afterMs = QUIET_MS): void {
    clearTimeout(timer);
    if (state !== 'started' || replies > 0) return;
    timer = setTimeout(() => {
      const { signal } = interrupt;
      // Whatever woke the queue meanwhile keeps its own, shorter, wait.
      const fired = timer;
      const again = () => !signal.aborted && timer === fired && wake(RETRY_MS);
      enqueue(MAX_FAILURES).then(again, again);
    }, afterMs).unref();
  }

  function halt(): void {
    clearTimeout(timer);
    interrupt.abort();
    interrupt = new AbortController();
  }

  return {
    wake: () => wake(),
    workOff: () => enqueue(Infinity),
    standAside(): () => void {
      let released = false;
      replies++;
      halt();
      return () => {
        if (released) return;
        released = true;
        replies--;
        wake();
      };
    },
    start(): void {
      state = 'started';
      wake();
    },
    async close(): Promise<void> {
      state = 'closed';
      halt();
      await running;
    },
  };
}
