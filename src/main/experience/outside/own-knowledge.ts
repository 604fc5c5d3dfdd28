import { z } from 'zod';
import { type ChatModel, complete } from '../../models/chat';
import { prompt } from '../../platform/prompt';
import type { Database } from '../../store/database';
import { remembered } from '../remembered';

interface Asker {
  model: ChatModel;
  clientId: string | null;
  signal: AbortSignal;
}

/** The `llm` engine: what the model itself believes, labelled so that it cannot pass for a web result. */
export async function ownKnowledge(database: Database, query: string, { model, clientId, signal }: Asker) {
  const entry = { clientId, key: ['llm', model.ref, query], shape: z.string(), days: 7 };
  const { value } = await remembered(database, entry, () =>
    complete(model, {
      system: prompt('outside-knowledge'),
      messages: [{ role: 'user', text: query }],
      maxTokens: 140,
      signal,
    }),
  );
  return value && `The model's own knowledge (unchecked, not a source, never to be cited): ${value}`;
}
