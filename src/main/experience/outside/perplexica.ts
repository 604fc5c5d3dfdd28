import messages from '@resources/messages/experience.json';
import { faultsFrom } from '@shared/fault';
import { z } from 'zod';
import type { Engine, Server } from './engine';

const fault = faultsFrom(messages);

const text = z.string().catch('');
const models = z.array(z.object({ key: z.string() })).default([]);
const providersSchema = z
  .object({ providers: z.array(z.object({ id: z.string(), chatModels: models, embeddingModels: models })) })
  .nullable();
const answerSchema = z.object({
  sources: z.array(z.object({ content: text, pageContent: text, metadata: z.object({ title: text, url: text }) })),
});

/** Newer versions must be told which of their models to use; those without `/api/providers` choose for themselves. */
async function modelChoice(server: Server) {
  const listed = await server.ask('/api/providers', providersSchema, { ifAbsent: null });
  if (!listed) return {};
  const first = (kind: 'chatModels' | 'embeddingModels') => {
    const [model] = listed.providers.flatMap((provider) =>
      provider[kind].map(({ key }) => ({ providerId: provider.id, key })),
    );
    if (!model) throw fault('perplexica-no-models');
    return model;
  };
  return { sources: ['web'], chatModel: first('chatModels'), embeddingModel: first('embeddingModels') };
}

/** Only the pages count: Perplexica's own `message` is a model's writing, not a source. */
export const perplexica: Engine = {
  seconds: 90,
  async search(query, server) {
    const body = {
      query,
      focusMode: 'webSearch',
      optimizationMode: 'speed',
      stream: false,
      ...(await modelChoice(server)),
    };
    const { sources } = await server.ask('/api/search', answerSchema, { body });
    return sources.map(({ content, pageContent, metadata }) => ({ ...metadata, snippet: content || pageContent }));
  },
};
