import { type DeskCalls, deskCalls } from '@shared/calls';
import type { Call, Callers, Handlers } from '@shared/calls/call';
import { asFault } from '@shared/fault';
import type { Notify } from '@shared/notice';
import { latestBeforeDamage } from './backup/copies';
import { openAsking } from './desk/asking';
import { backupHandlers } from './desk/backups';
import { checkHandlers } from './desk/checks';
import { clientHandlers } from './desk/clients';
import { conversationHandlers } from './desk/conversations';
import { dueHandlers } from './desk/due';
import { finishWhatWasCutShort } from './desk/erasing';
import { experienceHandlers } from './desk/experience';
import { exportHandlers } from './desk/exports';
import { healthHandlers } from './desk/health';
import { insightHandlers } from './desk/insights';
import { intentHandlers } from './desk/intents';
import { keptHandlers } from './desk/kept';
import { learningHandlers } from './desk/learning';
import { libraryHandlers } from './desk/library';
import { modelHandlers } from './desk/models';
import { closeParts, type Front, openParts } from './desk/parts';
import { phraseHandlers } from './desk/phrases';
import { privacyHandlers } from './desk/privacy';
import { settingsHandlers } from './desk/settings';
import { sharingHandlers } from './desk/sharing';
import { despiteDamage } from './store/open';
import { watchOtherWriters } from './store/other-writers';

/** Validates each call's input, turns whatever it throws into a `Fault`, and announces what it changed. */
function guard<Area extends keyof DeskCalls>(area: Area, handlers: Handlers<DeskCalls[Area]>, notify: Notify) {
  const calls: Record<string, Call> = deskCalls[area];
  const callers = Object.entries(calls).map(([name, call]) => {
    const handle = Reflect.get(handlers, name) as (input: unknown) => unknown;
    const caller = async (input: unknown) => {
      try {
        return await handle(call.input.parse(input));
      } catch (error) {
        throw asFault(error);
      } finally {
        if (call.changes) notify({ kind: 'changed', area });
      }
    };
    return [name, caller];
  });
  return Object.fromEntries(callers) as Callers<DeskCalls[Area]>;
}

/** Builds Briefdesk on a data folder: the one API that the window and the command line both call. */
export function openDesk(front: Front) {
  return despiteDamage(front, () => buildDesk(front), latestBeforeDamage);
}

function buildDesk(front: Front) {
  const parts = openParts(front);
  const asking = openAsking(parts);
  const stoppable = { ...parts, stopTurn: asking.stop };
  const { notify } = front;
  let stopWatching = () => {};
  parts.turns.closeAbandoned();
  parts.conversations.purgeRemoved();
  const recovered = finishWhatWasCutShort(parts);

  return {
    backups: guard('backups', backupHandlers(stoppable), notify),
    checks: guard('checks', checkHandlers(parts), notify),
    clients: guard('clients', clientHandlers(stoppable, recovered), notify),
    conversations: guard('conversations', conversationHandlers(parts, asking), notify),
    due: guard('due', dueHandlers(parts), notify),
    experience: guard('experience', experienceHandlers(parts), notify),
    exports: guard('exports', exportHandlers(parts), notify),
    health: guard('health', healthHandlers(parts), notify),
    insights: guard('insights', insightHandlers(parts), notify),
    intents: guard('intents', intentHandlers(parts), notify),
    kept: guard('kept', keptHandlers(parts), notify),
    learning: guard('learning', learningHandlers(parts), notify),
    library: guard('library', libraryHandlers(parts), notify),
    models: guard('models', modelHandlers(parts), notify),
    phrases: guard('phrases', phraseHandlers(parts), notify),
    privacy: guard('privacy', privacyHandlers(parts), notify),
    settings: guard('settings', settingsHandlers(parts), notify),
    sharing: guard('sharing', sharingHandlers(parts), notify),

    /** Begins the work that goes on while the window is open. */
    start(): void {
      parts.library.start();
      parts.experience.start();
      parts.backups.start();
      stopWatching = watchOtherWriters(parts);
    },
    async close(): Promise<void> {
      await asking.stop();
      await recovered;
      stopWatching();
      await closeParts(parts);
    },
  };
}
export type Desk = ReturnType<typeof openDesk>;
