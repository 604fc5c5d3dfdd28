import { z } from 'zod';
import { ownKnowledge } from '../experience/outside/own-knowledge';
import { forgiving, text } from './arguments';
import { defineTool, type ToolContext } from './tool';

const asksModel = ({ parts }: ToolContext) => parts.settings.get().outsideEngine === 'llm';

export const searchOutsideTool = defineTool({
  name: 'search_outside',
  description: 'Search outside the library, only when it lacks the answer.',
  schema: forgiving(z.object({ query: text(500) })),
  available: (context) => asksModel(context) || !context.parts.outside.refusal(context.clientId),
  async run({ query }, context) {
    const { database, outside } = context.parts;
    const { model } = context;
    if (model && asksModel(context)) return { text: await ownKnowledge(database, query, { ...context, model }) };
    const refusal = outside.refusal(context.clientId);
    if (refusal) throw refusal;
    return { proposal: { kind: 'web-search', query: outside.safeQuery(query) } };
  },
});
