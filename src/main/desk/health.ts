import type { Handlers } from '@shared/calls/call';
import type { healthCalls } from '@shared/calls/health';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function healthHandlers(_parts: Parts): Handlers<typeof healthCalls> {
  return unbuilt();
}
