import { type FaultReport, reportOf } from '@shared/fault';
import { connectWorker } from '../platform/worker';
import type { Embedder } from './embedder';
import { embedderFault } from './embedding/faults';
import { openOllamaEmbedder } from './embedding/ollama';
import { remembering } from './embedding/remembering';
import { builtInEmbedder, embedderKind } from './local/embedder';
import { type Installation, install, installedCard, type Needs } from './local/install';
import { ollamaServer } from './ollama/server';

interface EmbedderState {
  name: string;
  /** Why it cannot be used, and the remedy. */
  fault?: FaultReport;
}

export interface Embedders {
  /** The embedder that the settings name, or undefined while it is not to be had. It remembers recent queries. */
  current(): Promise<Embedder | undefined>;
  /** With `prove`, a text is embedded, which shows a damaged model. */
  state(options?: { prove: boolean }): Promise<EmbedderState>;
  /** Installs the built-in embedder in the user's cache, and returns its name. */
  setUp(installation: Installation): Promise<string>;
  /** Drops remembered texts from memory. */
  forget(): void;
  close(): void;
}

const RETRY_MS = 10_000;

export function openEmbedders(needs: Needs): Embedders {
  const { cache, spawn, settings, network } = needs;
  const worker = connectWorker(spawn, 'model-worker');
  let held: { key: string; until: number; embedder: Promise<ReturnType<typeof remembering>> } | undefined;

  /** Read afresh each time, since the settings can change, and another process can install a model. */
  function chosen(): { key: string; name: string; open(): Promise<Embedder> } {
    const { embedder, ollamaHost } = settings.get();
    if (embedder !== 'built-in') {
      const open = async () =>
        openOllamaEmbedder(embedder.slice('ollama:'.length), ollamaServer({ settings, network }, null));
      return { key: `${embedder} ${ollamaHost}`, name: embedder, open };
    }
    const card = installedCard(embedderKind, cache);
    if (!card) return { key: '', name: embedder, open: () => Promise.reject(embedderFault('embedder-missing')) };
    return { key: card.digest, name: card.name, open: async () => builtInEmbedder(worker, card) };
  }

  function opened(): Promise<Embedder> {
    const { key, open } = chosen();
    if (held?.key !== key || Date.now() > held.until) {
      const attempt = { key, until: Infinity, embedder: open().then(remembering) };
      attempt.embedder.catch(() => {
        attempt.until = Date.now() + RETRY_MS;
      });
      held = attempt;
    }
    return held.embedder;
  }

  return {
    current: () => opened().catch(() => undefined),
    async state({ prove } = { prove: false }) {
      const { name } = chosen();
      try {
        const embedder = await opened();
        if (prove) await embedder.embed([new Date().toISOString()], 'query');
        return { name };
      } catch (error) {
        return { name, fault: reportOf(error) };
      }
    },
    setUp: async (installation) => (await install(embedderKind, installation, needs)).name,
    forget: () =>
      void held?.embedder.then(
        ({ forget }) => forget(),
        () => {},
      ),
    close: () => worker.close(),
  };
}
