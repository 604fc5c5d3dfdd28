import type { Handlers } from '@shared/calls/call';
import type { privacyCalls } from '@shared/calls/privacy';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function privacyHandlers(_parts: Parts): Handlers<typeof privacyCalls> {
  return unbuilt();
}
