import type { Source } from '@shared/turn';
import { unbuilt } from '../../platform/unbuilt';

export interface Outside {
  /** Runs a web query that the user has seen and agreed to. */
  searchWeb(query: string, clientId: string | null, signal: AbortSignal): Promise<Omit<Source, 'number'>[]>;
}

export function openOutside(_parts: object): Outside {
  return unbuilt();
}
