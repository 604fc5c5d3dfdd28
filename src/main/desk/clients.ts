import type { Handlers } from '@shared/calls/call';
import type { clientCalls } from '@shared/calls/clients';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function clientHandlers(_parts: Parts): Handlers<typeof clientCalls> {
  return unbuilt();
}
