import { ChatPromptTemplate, MessagesPlaceholder } from '@langchain/core/prompts';
import { ChatOllama } from '@langchain/ollama';
import type { SearchChunks } from './chunks';
import { BASELINE_MAX_TOKENS, baselineAttempt, type Contender } from './contender';

const prompt = ChatPromptTemplate.fromMessages([
  [
    'system',
    "Answer the user's question from the retrieved context. If the context does not hold the answer, say that you don't know. Be concise: three sentences at most.",
  ],
  new MessagesPlaceholder('history'),
  ['human', 'Context:\n{context}\n\nQuestion: {question}'],
]);

interface Server {
  host: string;
  model: string;
  /** Briefdesk's own, so that nothing is cut and the model is never reloaded between set-ups. */
  contextTokens: number;
}

export function plainRetrieval(search: SearchChunks, { host, model, contextTokens }: Server): Contender {
  const chain = (numPredict: number) =>
    prompt.pipe(
      new ChatOllama({ baseUrl: host, model, numCtx: contextTokens, numPredict, temperature: 0, think: false }),
    );
  return {
    prime: () => chain(1).invoke({ history: [], context: '', question: '.' }),
    async answer(question) {
      const began = performance.now();
      const earlier = question.history.filter(({ role }) => role === 'user').map(({ text }) => text);
      // Joining the messages spares it the model call that would rewrite a follow-up.
      const context = await search([...earlier, question.text].join('\n'));
      const history = question.history.map(({ role, text }) => ({ role, content: text }));
      const asked = performance.now();
      let text = '';
      let firstText: number | undefined;
      let tokens: { read: number; written: number } | undefined;
      for await (const chunk of await chain(BASELINE_MAX_TOKENS).stream({
        history,
        context,
        question: question.text,
      })) {
        firstText ??= performance.now();
        text += chunk.text;
        const usage = chunk.usage_metadata;
        if (usage) tokens = { read: usage.input_tokens, written: usage.output_tokens };
      }
      const ended = performance.now();
      const timings = { firstTextMs: (firstText ?? ended) - began, totalMs: ended - began, modelMs: ended - asked };
      return { ...baselineAttempt(text, question), ...timings, tokens, searches: 1 };
    },
  };
}
