import type { Handlers } from '@shared/calls/call';
import type { settingsCalls } from '@shared/calls/settings';
import { asFault } from '@shared/fault';
import type { Parts } from './parts';

export function settingsHandlers({ settings, library, notify }: Parts): Handlers<typeof settingsCalls> {
  return {
    get: () => settings.get(),
    update(change) {
      const before = settings.get();
      const after = settings.update(change);
      if (after.embedder !== before.embedder)
        library.reconcile().catch((error) => notify({ kind: 'warning', wording: asFault(error).wording }));
      for (const area of ['privacy', 'models', 'library']) notify({ kind: 'changed', area });
      return after;
    },
  };
}
