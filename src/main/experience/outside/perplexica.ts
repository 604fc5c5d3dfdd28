import messages from '@resources/messages/experience.json';
import { faultsFrom } from '@shared/fault';
import type { Settings } from '@shared/settings';
import { z } from 'zod';
import type { Engine, Server } from './engine';

const fault = faultsFrom(messages);

const text = z.string().catch('');
const models = z.array(z.object({ key: z.string() })).default([]);
const providersSchema = z
  .object({ providers: z.array(z.object({ id: z.string(), name: text, chatModels: models, embeddingModels: models })) })
  .nullable();
const answerSchema = z.object({
  sources: z.array(z.object({ content: text, pageContent: text, metadata: z.object({ title: text, url: text }) })),
});

const FREE_PROVIDER = /ollama|lm ?studio|lemonade|transformers/i;

/** Perplexica's own models. Null for a version without `/api/providers`, which chooses for itself. */
export async function modelsOn(server: Server) {
  const listed = await server.ask('/api/providers', providersSchema, { ifAbsent: null });
  if (!listed) return null;
  const offered = (kind: 'chatModels' | 'embeddingModels') =>
    listed.providers.flatMap(({ id: providerId, name, [kind]: own }) =>
      own.map(({ key }) => ({
        id: `${providerId}/${key}`,
        label: `${name} · ${key}`,
        isFree: FREE_PROVIDER.test(name) && !/cloud/i.test(key),
        wire: { providerId, key },
      })),
    );
  // It lists each of Ollama's models as both kinds.
  const embeds = ({ wire }: { wire: { key: string } }) => /embed|bge|minilm|\be5\b/i.test(wire.key);
  const embedding = offered('embeddingModels');
  return {
    chat: offered('chatModels').filter((model) => !embeds(model)),
    embedding: [...embedding.filter(embeds), ...embedding.filter((model) => !embeds(model))],
  };
}

/** The user's choice. Until there is one, a model that costs nothing, or the only one that there is. */
async function modelChoice(server: Server, settings: Settings) {
  const offered = await modelsOn(server);
  if (!offered) return {};
  function choose(among: NonNullable<typeof offered>['chat'], chosen: string) {
    if (among.length === 0) throw fault('perplexica-no-models');
    const model = among.find(({ id, isFree }) => (chosen ? id === chosen : isFree || among.length === 1));
    if (!model) throw fault('perplexica-choose-model');
    return model.wire;
  }
  return {
    sources: ['web'],
    chatModel: choose(offered.chat, settings.perplexicaChatModel),
    embeddingModel: choose(offered.embedding, settings.perplexicaEmbeddingModel),
  };
}

/** Only the pages count: Perplexica's own `message` is a model's writing, not a source. */
export const perplexica: Engine = {
  seconds: 90,
  async search(query, server, settings) {
    const body = {
      query,
      focusMode: 'webSearch',
      optimizationMode: 'speed',
      stream: false,
      ...(await modelChoice(server, settings)),
    };
    const { sources } = await server.ask('/api/search', answerSchema, { body });
    return sources.map(({ content, pageContent, metadata }) => ({ ...metadata, snippet: content || pageContent }));
  },
};
