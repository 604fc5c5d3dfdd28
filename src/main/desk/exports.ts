import type { Handlers } from '@shared/calls/call';
import type { exportCalls } from '@shared/calls/exports';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function exportHandlers(_parts: Parts): Handlers<typeof exportCalls> {
  return unbuilt();
}
