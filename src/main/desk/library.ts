import type { Handlers } from '@shared/calls/call';
import type { libraryCalls } from '@shared/calls/library';
import { unbuilt } from '../platform/unbuilt';
import type { Parts } from './parts';

export function libraryHandlers({ embedders }: Parts): Handlers<typeof libraryCalls> {
  return unbuilt<Handlers<typeof libraryCalls>>({
    setUpEmbedder: async (installation) => ({ embedder: await embedders.setUp(installation) }),
  });
}
