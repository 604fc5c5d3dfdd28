import { z } from 'zod';

/**
 * Whose models can answer. A name here is the prefix of a model's reference, a purpose in the network log and a folder
 * in `src/main/models`. `leave` is the setting that lets text go to it beyond this machine; `address`, the one that
 * says where it is.
 */
export const providers = {
  ollama: { leave: 'allowRemoteOllama', address: 'ollamaHost' },
  claude: { leave: 'allowClaude', address: undefined },
  openai: { leave: 'allowRemoteOpenai', address: 'openaiUrl' },
} as const;

export type ProviderName = keyof typeof providers;
export const providerNames = Object.keys(providers) as ProviderName[];
export const providerNameSchema = z.enum(providerNames);

type Leave = (typeof providers)[ProviderName]['leave'];
export const leaves = providerNames.map((name) => providers[name].leave);
export const forEachLeave = <Value>(value: Value) =>
  Object.fromEntries(leaves.map((leave) => [leave, value])) as Record<Leave, Value>;

export const MODEL_REF_FORMS = `${providerNames.map((name) => `${name}:NAME`).join(', ')} or none`;

export const providerOf = (ref: string) => providerNames.find((name) => ref.startsWith(`${name}:`));
