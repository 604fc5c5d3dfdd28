import type { Handlers } from '@shared/calls/call';
import type { phraseCalls } from '@shared/calls/phrases';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function phraseHandlers(_parts: Parts): Handlers<typeof phraseCalls> {
  return unbuilt();
}
