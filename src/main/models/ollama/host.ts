import type { Settings } from '@shared/settings';
import { modelFault } from '../provider';

const DEFAULT_PORT = '11434';
/** A server told to listen on every address is reached on loopback. */
const EVERYWHERE: Record<string, string> = { '0.0.0.0': '127.0.0.1', '[::]': '[::1]' };

/** Where Ollama is: `OLLAMA_HOST` in any form that Ollama itself takes, else the setting. No trailing slash. */
export function ollamaHost(settings: Pick<Settings, 'ollamaHost'>): string {
  const given = process.env.OLLAMA_HOST?.trim().replace(/^["']|["']$/g, '') || settings.ollamaHost;
  const [, scheme, authority = '', path = ''] = /^(?:(\w+):\/\/)?([^/]*)(.*)$/s.exec(given) ?? [];
  const isBareIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(authority);
  const place = isBareIpv6 ? `[${authority}]` : authority.replace(/^(?=:)/, '127.0.0.1');
  const port = scheme || /:\d+$/.test(place) ? '' : `:${DEFAULT_PORT}`;
  const address = `${scheme ?? 'http'}://${place}${port}${path}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username) throw modelFault('bad-ollama-host');
  url.hostname = EVERYWHERE[url.hostname] ?? url.hostname;
  return `${url.origin}${url.pathname}`.replace(/\/+$/, '');
}
