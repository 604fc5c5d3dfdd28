import type { backupCalls } from '@shared/calls/backups';
import type { Handlers } from '@shared/calls/call';
import { asFault } from '@shared/fault';
import { awaitsRestore, contentsOf } from '../backup/contents';
import { copiesIn, latestBeforeDamage } from '../backup/copies';
import { glanceAt } from '../backup/stage';
import { announceAllChanged } from '../store/other-writers';
import type { Parts } from './parts';

export function backupHandlers(parts: Parts & { stopTurn(): Promise<void> }): Handlers<typeof backupCalls> {
  const { backups, database, layout, notify } = parts;
  return {
    copies: () => copiesIn(layout),
    damage: () => (awaitsRestore(layout, contentsOf(database)) ? { latest: latestBeforeDamage(layout) } : null),
    write: backups.write,
    writeDaily: backups.writeDaily,
    about: ({ path }) => glanceAt(layout, path),
    async restore(file) {
      const restored = await backups.restore(file, () => parts.stopTurn());
      parts.turns.closeAbandoned();
      announceAllChanged(notify);
      // The restore stands even if the index cannot follow it yet.
      await parts.library
        .reconcile({ afresh: true })
        .catch((error) => notify({ kind: 'warning', wording: asFault(error).wording }));
      return restored;
    },
  };
}
