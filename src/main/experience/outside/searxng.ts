import messages from '@resources/messages/experience.json';
import { faultsFrom } from '@shared/fault';
import { z } from 'zod';
import type { Engine } from './engine';

const fault = faultsFrom(messages);

const text = z.string().catch('');
const answerSchema = z.object({
  results: z.array(z.object({ url: text, title: text, content: text })),
  unresponsive_engines: z.array(z.array(z.string())).catch([]),
});

export const searxng: Engine = {
  seconds: 20,
  async search(query, server) {
    const path = `/search?${new URLSearchParams({ q: query, format: 'json' })}`;
    const refusals = { 403: fault('searxng-json-off'), 429: fault('searxng-limited') };
    const { results, unresponsive_engines: silent } = await server.ask(path, answerSchema, { refusals });
    if (results.length === 0 && silent.length > 0)
      throw fault('searxng-engines-silent', {
        engines: silent
          .map((said) => said.join(': '))
          .join('; ')
          .slice(0, 200),
      });
    return results.map(({ url, title, content }) => ({ url, title, snippet: content }));
  },
};
