import type { Handlers } from '@shared/calls/call';
import type { experienceCalls } from '@shared/calls/experience';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function experienceHandlers(_parts: Parts): Handlers<typeof experienceCalls> {
  return unbuilt();
}
