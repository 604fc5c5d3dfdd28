import { createHash } from 'node:crypto';
import { Fault } from '@shared/fault';
import type { Settings } from '@shared/settings';
import type { OpenAI } from 'openai';
import { z } from 'zod';
import { causesOf } from '../../platform/causes';
import type { KeySlot } from '../../platform/keys';
import { brief, faultFor } from '../complaints';
import { isSendable, modelFault, type ProviderParts } from '../provider';
import { jsonOrText } from '../written-calls';

export const givenAddress = ({ openaiUrl }: Settings) => process.env.OPENAI_BASE_URL?.trim() || openaiUrl;

/** Where the server's API begins. People paste the address that a server prints, or that of one of its calls. */
export function serverAddress(settings: Settings): URL {
  const given = givenAddress(settings);
  if (!given) throw modelFault('no-server');
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username) throw modelFault('bad-server-address');
  return new URL(url.origin + (url.pathname.replace(/(\/chat\/completions|\/models)?\/*$/, '') || '/v1'));
}

/** Each server has a slot of its own, so that a changed address is never sent the last one's key. */
export const keySlotAt = ({ origin }: URL): KeySlot => ({
  name: `openai-${createHash('sha256').update(origin).digest('hex').slice(0, 12)}`,
  variable: 'OPENAI_API_KEY',
});

const saidSchema = z.object({
  error: z.unknown().optional(),
  message: z.string().optional(),
  detail: z.unknown().optional(),
});

/** A gateway fails with a web page, whose title is all that it has to say. */
const wordsOf = (text: string) => (/^\s*</.test(text) ? (/<title>([^<]*)/i.exec(text)?.[1] ?? '') : text);

/** The SDK reads only OpenAI's own form of a failure, and would lose the words of any other. */
async function inUsualForm(response: Response, key?: string): Promise<Response> {
  if (response.ok) return response;
  const whole = await response.text();
  // Some servers quote the key, and a fault is stored with its turn. A short one is a stand-in, such as `x`.
  const text = key && key.length >= 8 ? whole.replaceAll(key, '…') : whole;
  const { error, message, detail } = saidSchema.safeParse(jsonOrText(text)).data ?? {};
  const said = (error ?? message ?? (detail ? JSON.stringify(detail) : wordsOf(text))) || `HTTP ${response.status}`;
  const body = JSON.stringify({ error: typeof said === 'string' ? { message: said } : said });
  return new Response(body, { status: response.status, headers: response.headers });
}

/** Everything is passed explicitly: the SDK would otherwise take an organisation and a project from the environment. */
export async function openaiClient(parts: ProviderParts, clientId: string | null, toTry?: string): Promise<OpenAI> {
  const address = serverAddress(parts.settings.get());
  const key = (toTry ?? (await parts.keys.read(keySlotAt(address))).key)?.trim();
  if (key && !isSendable(key)) throw modelFault('server-bad-key', { maker: address.host });
  const send = parts.network.fetchFor('openai', clientId);
  const { OpenAI } = await import('openai');
  return new OpenAI({
    baseURL: address.href,
    // The SDK insists on a key, which a server on this machine seldom has.
    apiKey: key || 'none',
    defaultHeaders: key ? undefined : { Authorization: null },
    organization: null,
    project: null,
    fetch: (url, init) => send(url, init).then((response) => inUsualForm(response, key)),
    // A refusal by the guard would be tried again too, and a model here that has failed once fails again.
    maxRetries: 0,
    logLevel: 'off',
  });
}

/** Whatever the SDK threw, as a `Fault`. */
export async function serverFault(error: unknown, address: URL, model = ''): Promise<Fault> {
  const own = causesOf(error).find((cause) => cause instanceof Fault);
  if (own) return own;
  const sdk = await import('openai');
  const maker = address.host;
  if (error instanceof sdk.APIConnectionTimeoutError) return modelFault('no-answer', { maker }, error);
  if (error instanceof sdk.APIConnectionError) return modelFault('server-unreachable', { maker }, error);
  if (!(error instanceof sdk.APIError))
    return model ? modelFault('broken-stream', { maker }, error) : modelFault('not-openai', { address: address.href });

  const { status, code } = error;
  const detail = error.message.replace(/^\d{3} /, '');
  if (status === 401) return modelFault('server-bad-key', { maker });
  if (status === 402 || code === 'insufficient_quota' || code === 'Arrearage')
    return modelFault('server-no-credit', { maker });
  if (status === 403) return modelFault('server-forbidden', { maker, detail: brief(detail) });
  if (model && (code === 'model_not_found' || /model.{0,120}not (found|exist)/i.test(detail)))
    return modelFault('server-model-missing', { maker, model });
  if (status === 404 || status === 405) return modelFault('not-openai', { address: address.href });
  return faultFor({ maker, model, detail, status });
}
