import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Handlers } from '@shared/calls/call';
import type { CheckNote, checkCalls } from '@shared/calls/checks';
import { checkOwnDraft, refuseUnfit } from '../agent/draft-check';
import { registerIn } from '../clients/register';
import { holdsEntailmentModel } from '../models/entailment';
import type { Parts } from './parts';

const exporting = () => import('../exporting');

export function checkHandlers(parts: Parts): Handlers<typeof checkCalls> {
  const { entailment, reader, database, settings, notify } = parts;
  let settingUp = new AbortController();
  let checking = new AbortController();

  async function noteOf({ checked, clientId, language }: CheckNote) {
    const client = clientId ? registerIn(database).get(clientId) : undefined;
    const about = { client: client?.name, fileNumber: client?.fileNumber, consultant: settings.get().consultant };
    return (await exporting()).checkNote(checked, { ...about, language, exportedAt: Date.now() });
  }

  return {
    status: () => entailment.state(),
    setUp: async (installation) => ({ name: await entailment.setUp({ ...installation, signal: settingUp.signal }) }),
    cancelSetUp() {
      settingUp.abort();
      settingUp = new AbortController();
    },
    modelsIn({ path }) {
      const isModel = (folder: string) => existsSync(join(folder, 'tokenizer.json'));
      const within = isModel(path) || !existsSync(path) ? [] : readdirSync(path).map((name) => join(path, name));
      // With none within, the folder itself is tried, and the installation says what it lacks.
      const folders = within.some(isModel) ? within.filter(isModel) : [path];
      return {
        embedder: folders.find((folder) => !holdsEntailmentModel(folder)),
        entailment: folders.find(holdsEntailmentModel),
      };
    },

    async draft({ text, clientId }) {
      const model = parts.model ?? settings.get().model;
      const onProgress = (done: number, total: number, finished = false) =>
        notify({ kind: 'progress', job: 'check', done, total, finished });
      try {
        return await checkOwnDraft({ text, clientId, model, signal: checking.signal, onProgress }, parts);
      } finally {
        onProgress(1, 1, true);
      }
    },
    stop() {
      checking.abort();
      checking = new AbortController();
    },
    async read({ path }) {
      const { text } = await reader.read(resolve(path), { signal: checking.signal });
      refuseUnfit(text);
      return text;
    },

    page: async (request) => (await exporting()).pageOfCheck(await noteOf(request)),
    async save({ format, path, ...request }) {
      await (await exporting()).saveCheck(await noteOf(request), format, resolve(path));
    },
  };
}
