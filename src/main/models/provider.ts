import messages from '@resources/messages/models.json';
import { faultsFrom } from '@shared/fault';
import type { Network } from '../network/network';
import type { KeySlot, Keys } from '../platform/keys';
import type { SettingsStore } from '../store/settings';
import type { ChatModel } from './chat';

export const modelFault = faultsFrom(messages);

/** How long a server may take to say what it has. */
export const ANSWER_WITHIN_MS = 20_000;

export interface ProviderParts {
  network: Network;
  settings: SettingsStore;
  keys: Keys;
}

export interface ListedModel {
  ref: string;
  name: string;
  bytes?: number;
  remote: boolean;
  embedding: boolean;
}

/** Translates between Briefdesk's chat interface and one maker's wire format. */
export interface Provider {
  chat(name: string, clientId: string | null): ChatModel;
  /** It runs on another machine, as far as can be told without a request. */
  isKnownRemote(name: string): boolean;
  /** Where text for it would leave this machine for. Only a server on this machine is asked, so nothing leaves. */
  destinations(name: string): Promise<(string | undefined)[]>;
  /** With the key that is kept, or with one to try. Empty until the provider has been set up. */
  list(key?: string): Promise<ListedModel[]>;
  /** Left out where no key is taken. */
  keySlot?(): KeySlot;
}

/** Any other key cannot go in a header, and the error that says so would quote it. */
export const isSendable = (key: string) => /^[\x21-\x7e]+$/.test(key);
