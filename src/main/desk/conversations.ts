import type { Handlers } from '@shared/calls/call';
import type { conversationCalls } from '@shared/calls/conversations';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function conversationHandlers(_parts: Parts): Handlers<typeof conversationCalls> {
  return unbuilt();
}
