import { join } from 'node:path';
import { asFault, type FaultReport, reportOf } from '@shared/fault';
import type { Notify } from '@shared/notice';
import type { Network } from '../network/network';
import { connectWorker, type Spawn } from '../platform/worker';
import type { SettingsStore } from '../store/settings';
import { type Installation, install } from './built-in/install';
import { builtInEmbedder, installedCard } from './built-in/installed';
import type { Embedder } from './embedder';
import { embedderFault } from './embedding/faults';
import { openOllamaEmbedder } from './embedding/ollama';
import { remembering } from './embedding/remembering';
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
  /** Installs the built-in embedder in the user's cache, and returns its name. Nothing else downloads. */
  setUp(installation: Installation): Promise<string>;
  /** Drops remembered texts from memory. */
  forget(): void;
  close(): void;
}

interface Needs {
  cache: string;
  spawn: Spawn;
  settings: SettingsStore;
  network: Network;
  notify: Notify;
}

const RETRY_MS = 10_000;

export function openEmbedders({ cache, spawn, settings, network, notify }: Needs): Embedders {
  const home = join(cache, 'embedder');
  const worker = connectWorker(spawn, 'embedder-worker');
  let held: { key: string; until: number; embedder: Promise<ReturnType<typeof remembering>> } | undefined;

  /** Read afresh each time, since the settings can change, and another process can install a model. */
  function chosen(): { key: string; name: string; open(): Promise<Embedder> } {
    const { embedder, ollamaHost } = settings.get();
    if (embedder !== 'built-in') {
      const open = async () =>
        openOllamaEmbedder(embedder.slice('ollama:'.length), ollamaServer({ settings, network }, null));
      return { key: `${embedder} ${ollamaHost}`, name: embedder, open };
    }
    const card = installedCard(home);
    if (!card) return { key: '', name: embedder, open: () => Promise.reject(embedderFault('embedder-missing')) };
    return { key: card.digest, name: card.name, open: async () => builtInEmbedder(worker, home, card) };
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
    async setUp(installation) {
      let shown = -1;
      function onProgress(done: number, total: number): void {
        const share = Math.floor((200 * done) / total);
        if (share !== shown) notify({ kind: 'progress', job: 'embedder-download', done, total, finished: false });
        shown = share;
      }
      const endpoint = settings.get().modelMirror || process.env.HF_ENDPOINT || 'https://huggingface.co';
      try {
        return (await install(home, installation, spawn, { endpoint, send: network.fetchFor('download'), onProgress }))
          .name;
      } catch (error) {
        throw installation.signal?.aborted ? embedderFault('download-cancelled') : asFault(error);
      } finally {
        notify({ kind: 'progress', job: 'embedder-download', done: 1, total: 1, finished: true });
      }
    },
    forget: () =>
      void held?.embedder.then(
        ({ forget }) => forget(),
        () => {},
      ),
    close: () => worker.close(),
  };
}
