import type { ChatModel } from './chat';

export interface Models {
  /** The model for `ollama:NAME` or `claude:NAME`, held to what this client allows; undefined for `none`. */
  chat(ref: string, clientId: string | null): ChatModel | undefined;
}

export function openModels(_parts: object): Models {
  return { chat: () => undefined };
}
