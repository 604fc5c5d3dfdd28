import messages from '@resources/messages/models.json';
import { faultsFrom } from '@shared/fault';
import type { Network } from '../network/network';
import type { Keys } from '../platform/keys';
import type { SettingsStore } from '../store/settings';
import type { ChatModel } from './chat';

export const modelFault = faultsFrom(messages);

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
  list(): Promise<ListedModel[]>;
}

/** An error and the errors that caused it, outermost first. */
export function causesOf(error: unknown): Error[] {
  const causes: Error[] = [];
  for (let cause = error; cause instanceof Error && !causes.includes(cause); cause = cause.cause) causes.push(cause);
  return causes;
}

export const OVERFLOW = /exceeds? the (available )?context|prompt (is )?too long|exceed context limit/i;

/** A server's own words, short enough for one line of a message. */
export function brief(detail: string): string {
  return detail.replace(/\s+/g, ' ').trim().slice(0, 200);
}
