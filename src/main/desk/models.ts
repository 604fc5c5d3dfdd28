import type { Handlers } from '@shared/calls/call';
import type { modelCalls } from '@shared/calls/models';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function modelHandlers(_parts: Parts): Handlers<typeof modelCalls> {
  return unbuilt();
}
