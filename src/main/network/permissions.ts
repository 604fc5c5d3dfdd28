import type { Purpose } from '@shared/calls/privacy';
import { providerOf, providers } from '@shared/providers';
import { z } from 'zod';
import type { Database } from '../store/database';
import type { SettingsStore } from '../store/settings';

export interface PermissionParts {
  database: Database;
  settings: SettingsStore;
  /** A model named on the command line. */
  model?: string;
}

const anyRow = z.object({});

/** What the user has allowed, read afresh for each request, so that a switch takes effect in the middle of a turn. */
export function permissionsIn({ database, settings, model }: PermissionParts) {
  return {
    allows(purpose: Purpose): boolean {
      // Only `setup` and the download buttons ask for a download, and to ask is to allow.
      if (purpose === 'download') return true;
      return (
        settings.get()[purpose === 'web' ? 'allowWeb' : providers[purpose].leave] || providerOf(model ?? '') === purpose
      );
    },
    /** True as well of a client who has just been erased. */
    isLocalOnly: (clientId: string): boolean =>
      !database.get(anyRow, 'SELECT id FROM clients WHERE id = ? AND NOT local_only', clientId),
    anyLocalOnly: (): boolean => Boolean(database.get(anyRow, 'SELECT id FROM clients WHERE local_only LIMIT 1')),
  };
}
