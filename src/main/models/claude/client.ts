import type { Anthropic, APIError } from '@anthropic-ai/sdk';
import { Fault } from '@shared/fault';
import { causesOf } from '../../platform/causes';
import { brief, faultFor } from '../complaints';
import { isSendable, modelFault, type ProviderParts } from '../provider';

const maker = 'Claude';

export const claudeKey = { name: 'claude', variable: 'ANTHROPIC_API_KEY' };

export const claudeHost = () => process.env.ANTHROPIC_BASE_URL?.trim() || 'https://api.anthropic.com';

/** Everything is passed explicitly: the SDK would otherwise take credentials and tracing from the environment. */
export async function claudeClient(
  { network, keys }: ProviderParts,
  clientId: string | null,
  toTry?: string,
): Promise<Anthropic> {
  const apiKey = (toTry ?? (await keys.read(claudeKey)).key)?.trim();
  if (!apiKey) throw modelFault('no-key');
  if (!isSendable(apiKey)) throw modelFault('bad-key');
  const { Anthropic } = await import('@anthropic-ai/sdk');
  return new Anthropic({
    apiKey,
    baseURL: claudeHost(),
    fetch: network.fetchFor('claude', clientId),
    openTelemetry: false,
    logLevel: 'off',
  });
}

function refusal({ status, type, errorCode, apiMessage, message }: APIError, model: string): Fault {
  const detail = brief(apiMessage ?? message);
  if (/spend_limit/.test(errorCode ?? '') || /usage limits|spend(ing)? limit/i.test(detail))
    return modelFault('spending-limit');
  if (status === 401 || type === 'authentication_error') return modelFault('bad-key');
  if (status === 402 || type === 'billing_error' || /credit balance/i.test(detail)) return modelFault('no-credit');
  if (status === 403) return modelFault('claude-forbidden', { detail });
  if (status === 404 && model) return modelFault('claude-model-missing', { model });
  if (type === 'rate_limit_error') return modelFault('rate-limit', { maker });
  if (type === 'overloaded_error') return modelFault('overloaded', { maker });
  return faultFor({ maker, model, detail, status });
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
