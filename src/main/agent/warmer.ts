import { type ChatModel, complete } from '../models/chat';
import { prompt } from '../platform/prompt';

const FRESH_MS = 4 * 60_000;
const TIMEOUT_MS = 120_000;

/** Loads a local model and has it read the system prompt while the user types. */
export function createWarmer() {
  const warmedAt = new Map<string, number>();
  return {
    /** A model that has just answered is warm, and its cache holds more than a warming would leave there. */
    noteUse: (ref: string) => void warmedAt.set(ref, Date.now()),
    async warm(model: ChatModel): Promise<void> {
      if (!model.ref.startsWith('ollama:') || Date.now() - (warmedAt.get(model.ref) ?? 0) < FRESH_MS) return;
      warmedAt.set(model.ref, Date.now());
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      try {
        if (!(await model.abilities(signal)).local) return;
        await complete(model, {
          system: prompt('system'),
          messages: [{ role: 'user', text: '.' }],
          maxTokens: 1,
          signal,
        });
      } catch {
        // The question that follows meets the same fault, and reports it.
      }
    },
  };
}
