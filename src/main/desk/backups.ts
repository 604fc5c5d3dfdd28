import type { backupCalls } from '@shared/calls/backups';
import type { Handlers } from '@shared/calls/call';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function backupHandlers(_parts: Parts): Handlers<typeof backupCalls> {
  return unbuilt();
}
