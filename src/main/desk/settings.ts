import type { Handlers } from '@shared/calls/call';
import type { settingsCalls } from '@shared/calls/settings';
import { asFault } from '@shared/fault';
import { hostOf } from '../network/addresses';
import type { Parts } from './parts';

export function settingsHandlers({ settings, library, notify }: Parts): Handlers<typeof settingsCalls> {
  return {
    get: () => settings.get(),
    update(change) {
      const before = settings.get();
      // Leave to send text was given for one server, and does not pass to the next.
      const moved = change.openaiUrl !== undefined && hostOf(change.openaiUrl) !== hostOf(before.openaiUrl);
      const after = settings.update(moved ? { allowRemoteOpenai: false, ...change } : change);
      if (after.embedder !== before.embedder)
        library.reconcile().catch((error) => notify({ kind: 'warning', wording: asFault(error).wording }));
      for (const area of ['privacy', 'models', 'library']) notify({ kind: 'changed', area });
      return after;
    },
  };
}
