import type { Anthropic, APIError } from '@anthropic-ai/sdk';
import { Fault } from '@shared/fault';
import { brief, causesOf, modelFault, OVERFLOW, type ProviderParts } from '../provider';

const maker = 'Claude';

export const claudeHost = () => process.env.ANTHROPIC_BASE_URL?.trim() || 'https://api.anthropic.com';

/** Everything is passed explicitly: the SDK would otherwise take credentials and tracing from the environment. */
export async function claudeClient(
  { network, keys }: ProviderParts,
  clientId: string | null,
  apiKey = keys.read(),
): Promise<Anthropic> {
  if (!apiKey) throw modelFault('no-key');
  // Such a key cannot go in a header, and the error that says so would quote it.
  if (!/^[\x21-\x7e]+$/.test(apiKey.trim())) throw modelFault('bad-key');
  const { Anthropic } = await import('@anthropic-ai/sdk');
  return new Anthropic({
    apiKey: apiKey.trim(),
    baseURL: claudeHost(),
    fetch: network.fetchFor('claude', clientId),
    openTelemetry: false,
    logLevel: 'off',
  });
}

function refusal({ status, type, apiMessage, message }: APIError, model: string): Fault {
  const detail = brief(apiMessage ?? message);
  if (status === 413 || OVERFLOW.test(detail)) return modelFault('context-overflow', { model });
  if (status === 401 || type === 'authentication_error') return modelFault('bad-key');
  if (status === 402 || type === 'billing_error' || /credit balance/i.test(detail)) return modelFault('no-credit');
  if (status === 403) return modelFault('claude-forbidden', { detail });
  if (status === 404 && model) return modelFault('claude-model-missing', { model });
  if (status === 429 || type === 'rate_limit_error') return modelFault('rate-limit', { maker });
  if (status === 529 || status === 503 || type === 'overloaded_error') return modelFault('overloaded', { maker });
  return modelFault('model-error', { maker, detail });
}

/** Whatever the SDK threw, as a `Fault`. */
export async function claudeFault(error: unknown, model = ''): Promise<Fault> {
  const own = causesOf(error).find((cause) => cause instanceof Fault);
  if (own) return own;
  const sdk = await import('@anthropic-ai/sdk');
  if (error instanceof sdk.APIConnectionTimeoutError) return modelFault('no-answer', { maker }, error);
  if (error instanceof sdk.APIConnectionError) return modelFault('claude-unreachable', { host: claudeHost() }, error);
  return error instanceof sdk.APIError ? refusal(error, model) : modelFault('broken-stream', { maker }, error);
}
