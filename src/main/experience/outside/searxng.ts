import messages from '@resources/messages/experience.json';
import { faultsFrom } from '@shared/fault';
import { z } from 'zod';
import type { Engine } from './engine';

const fault = faultsFrom(messages);

const text = z.string().catch('');
const answerSchema = z.object({ results: z.array(z.object({ url: text, title: text, content: text })) });

export const searxng: Engine = {
  seconds: 20,
  async search(query, server) {
    const path = `/search?${new URLSearchParams({ q: query, format: 'json' })}`;
    const { results } = await server.ask(path, answerSchema, { refusals: { 403: fault('searxng-json-off') } });
    return results.map(({ url, title, content }) => ({ url, title, snippet: content }));
  },
};
