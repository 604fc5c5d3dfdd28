import type { Handlers } from '@shared/calls/call';
import type { privacyCalls } from '@shared/calls/privacy';
import { networkLogIn } from '../network/log';
import { reachOf } from '../network/reach';
import type { Parts } from './parts';

export function privacyHandlers(parts: Parts): Handlers<typeof privacyCalls> {
  const { database, learning, layout, cache } = parts;
  return {
    reach: ({ clientId }) => reachOf(parts, clientId, parts.model ? [parts.model] : learning.modelsInPlay(clientId)),
    log: ({ limit }) => networkLogIn(database).latest(limit),
    folders: () => ({ data: layout.root, cache }),
  };
}
