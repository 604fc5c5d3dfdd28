import { totalmem } from 'node:os';
import type { Handlers } from '@shared/calls/call';
import type { modelCalls } from '@shared/calls/models';
import { reportOf } from '@shared/fault';
import { type ProviderName, providers } from '@shared/providers';
import { recommendedFor } from '../models/capacity';
import { ANSWER_WITHIN_MS, modelFault, type Provider } from '../models/provider';
import { trySpeed } from '../models/speed-trial';
import type { Parts } from './parts';

export function modelHandlers(parts: Parts): Handlers<typeof modelCalls> {
  const { models, keys, settings, notify } = parts;
  let pulling: { name: string; cancel: AbortController } | undefined;
  let trying: AbortController | undefined;

  const chosen = () => models.chat(parts.model ?? settings.get().model, null);
  const stopTrial = () => trying?.abort(modelFault('trial-stopped'));

  async function keyHomeOf(provider: Provider) {
    return provider.keySlot ? (await keys.read(provider.keySlot())).home : 'none';
  }

  async function list(name: ProviderName) {
    const key = await keyHomeOf(models[name]).catch(() => 'none' as const);
    return models[name].list().then(
      (listed) => ({ models: listed, key }),
      (error) => ({ models: [], key, fault: reportOf(error) }),
    );
  }

  async function setKey(name: ProviderName, key: string) {
    const provider: Provider = models[name];
    if (!provider.keySlot) return 'none';
    const { leave } = providers[name];
    const wasAllowed = settings.get()[leave];
    function allow(allowed: boolean): void {
      settings.update({ [leave]: allowed });
      for (const area of ['settings', 'privacy']) notify({ kind: 'changed', area });
    }
    // Entering a key for a server elsewhere is the user's leave to try it; the leave lasts only if the key works.
    if (provider.isKnownRemote('')) allow(key !== '');
    try {
      if (key) await provider.list(key);
      await keys.write(provider.keySlot(), key);
    } catch (error) {
      allow(wasAllowed);
      throw error;
    }
    return keyHomeOf(provider);
  }

  return {
    list: ({ provider }) => list(provider),
    setKey: ({ provider, key }) => setKey(provider, key),
    ollama: async () => ({
      ...(await list('ollama')),
      recommended: recommendedFor(totalmem()),
      memoryBytes: totalmem(),
    }),
    claude: () => list('claude'),
    setClaudeKey: ({ key }) => setKey('claude', key),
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
    async context() {
      const asked = chosen()?.abilities(AbortSignal.timeout(ANSWER_WITHIN_MS));
      return (await asked?.catch(() => undefined))?.contextTokens ?? null;
    },
    trial() {
      const model = chosen();
      if (!model) throw modelFault('no-model-to-try');
      stopTrial();
      trying = new AbortController();
      return trySpeed(model, trying.signal);
    },
    stopTrial,
    perplexica: () => parts.outside.perplexicaModels(),
  };
}
