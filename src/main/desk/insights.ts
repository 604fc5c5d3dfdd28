import type { Handlers } from '@shared/calls/call';
import type { insightCalls } from '@shared/calls/insights';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function insightHandlers(_parts: Parts): Handlers<typeof insightCalls> {
  return unbuilt();
}
