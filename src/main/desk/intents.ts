import type { Handlers } from '@shared/calls/call';
import type { intentCalls } from '@shared/calls/intents';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function intentHandlers(_parts: Parts): Handlers<typeof intentCalls> {
  return unbuilt();
}
