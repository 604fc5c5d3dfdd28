import type { Write } from '@shared/write';
import { unbuilt } from '../platform/unbuilt';

export interface Clients {
  /** The profile in a line or two for the prompt, so that the agent does not ask again. Empty if there is none. */
  profileText(clientId: string): string;
  /** The profile, deadlines and notes, one entry a line or paragraph. */
  fileText(clientId: string): string;
  /** Profile facts stated in a message that the profile does not hold yet. */
  factsHeard(clientId: string, message: string, occupations: string[]): Write[];
  /** Carries out a write that the user has agreed to. */
  apply(clientId: string, write: Write): void;
}

export function openClients(_parts: object): Clients {
  return unbuilt<Clients>({ profileText: () => '', fileText: () => '', factsHeard: () => [] });
}
