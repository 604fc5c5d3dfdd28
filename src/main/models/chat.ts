import type { Image, Usage } from '@shared/turn';

export interface ToolCall {
  id: string;
  /** Empty for a call that the server could not read; `arguments` is then the server's complaint. */
  name: string;
  /** As the model gave them; the tool's schema validates them. */
  arguments: unknown;
}

export type Message =
  | { role: 'user'; text: string; images?: Image[] }
  /** `replay` is what the provider needs to see again within the turn, such as signed thinking. */
  | { role: 'assistant'; text: string; calls?: ToolCall[]; replay?: unknown }
  /** All results of one round. */
  | { role: 'results'; results: { call: ToolCall; text: string; failed: boolean }[] };

export interface ToolOffer {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: Record<string, unknown>;
}

export interface ChatRequest {
  system: string;
  messages: Message[];
  tools?: ToolOffer[];
  /** The tools stay in the prompt but may not be called. */
  forbidCalls?: boolean;
  /** Room for the visible reply. A provider adds what thinking needs. */
  maxTokens: number;
  signal: AbortSignal;
}

export type ChatEvent =
  | { type: 'text'; text: string }
  | { type: 'thought'; text: string }
  | { type: 'call'; call: ToolCall }
  | { type: 'done'; cut: boolean; usage: Usage; replay?: unknown };

export interface Abilities {
  tools: boolean;
  vision: boolean;
  contextTokens: number;
  /** It runs on this machine. */
  local: boolean;
  /** It is known to have so few parameters that its wording must be held to the sources. */
  small?: boolean;
}

/** The methods throw a `Fault` that names the remedy, or the signal's reason. Leaving the stream ends the request. */
export interface ChatModel {
  readonly ref: string;
  abilities(signal: AbortSignal): Promise<Abilities>;
  /** Left out where every model does. */
  knowsChinese?(signal: AbortSignal): Promise<boolean>;
  stream(request: ChatRequest): AsyncIterable<ChatEvent>;
}

/** The whole reply at once. */
export async function complete(model: ChatModel, request: ChatRequest): Promise<string> {
  let text = '';
  for await (const event of model.stream(request)) if (event.type === 'text') text += event.text;
  return text.trim();
}
