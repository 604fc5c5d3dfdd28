import type { Handlers } from '@shared/calls/call';
import type { learningCalls } from '@shared/calls/learning';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function learningHandlers(_parts: Parts): Handlers<typeof learningCalls> {
  return unbuilt();
}
