import catalogue from '@resources/models.json';
import type { Handlers } from '@shared/calls/call';
import type { modelCalls } from '@shared/calls/models';
import { reportOf } from '@shared/fault';
import { type ListedModel, modelFault } from '../models/provider';
import type { Parts } from './parts';

const listing = (listed: Promise<ListedModel[]>) =>
  listed.then(
    (models) => ({ models }),
    (error) => ({ models: [], fault: reportOf(error) }),
  );

export function modelHandlers({ models, keys, settings, notify }: Parts): Handlers<typeof modelCalls> {
  let pulling: { name: string; cancel: AbortController } | undefined;

  function allowClaude(allowed: boolean): void {
    settings.update({ allowClaude: allowed });
    for (const area of ['settings', 'privacy']) notify({ kind: 'changed', area });
  }

  return {
    ollama: async () => ({ ...(await listing(models.ollama.list())), recommended: catalogue.recommended }),
    claude: async () => ({ ...(keys.read() ? await listing(models.claude.list()) : { models: [] }), key: keys.home() }),
    async pull({ name }) {
      if (pulling) throw modelFault('pull-running', { model: pulling.name });
      pulling = { name, cancel: new AbortController() };
      const { signal } = pulling.cancel;
      let last = { done: 0, total: 0 };
      const report = (finished: boolean) =>
        notify({ kind: 'progress', job: 'model-pull', label: name, ...last, finished });
      try {
        report(false);
        await models.ollama.pull(name, {
          signal,
          progress(done, total) {
            last = { done, total };
            report(false);
          },
        });
      } finally {
        pulling = undefined;
        report(true);
      }
    },
    cancelPull: () => pulling?.cancel.abort(modelFault('pull-cancelled', { model: pulling.name })),
    async setClaudeKey({ key }) {
      const wasAllowed = settings.get().allowClaude;
      // Entering a key is the user's leave to try it; the leave lasts only if the key works.
      allowClaude(key !== '');
      try {
        if (key) await models.claude.list(key);
        keys.write(key);
      } catch (error) {
        allowClaude(wasAllowed);
        throw error;
      }
      return keys.home();
    },
  };
}
