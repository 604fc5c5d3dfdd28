import type { Handlers } from '@shared/calls/call';
import { libraryCalls } from '@shared/calls/library';
import { Fault } from '@shared/fault';
import { registerIn } from '../clients/register';
import { keepOut } from '../library/importing/kept-out';
import { readResource, resourcePath } from '../platform/resources';
import type { Parts } from './parts';

export function libraryHandlers({ library, database, embedders, settings }: Parts): Handlers<typeof libraryCalls> {
  const { shelf, folders, viewing } = library;
  let settingUp = new AbortController();

  async function remove(ids: string[]): Promise<void> {
    for (const id of ids) await shelf.remove(id);
  }

  async function move(ids: string[], clientId: string | null): Promise<void> {
    for (const id of ids) await shelf.move(id, clientId && registerIn(database).get(clientId).id);
  }

  return {
    status: () => library.status(),
    documents: ({ clientId }) => shelf.list(clientId),
    import: ({ paths, ...options }) => library.import(paths, options),
    survey: ({ paths }) => library.survey(paths),
    keepOut({ paths }) {
      for (const path of paths) keepOut(database, path);
    },
    cancelImport: () => library.cancelImport(),
    addText: ({ title, text, clientId }) => library.searchable(shelf.addText(title, text, clientId)),
    edit: shelf.edit,
    editSeveral: ({ ids, ...change }) =>
      database.transaction(() => {
        for (const id of ids) shelf.edit({ id, ...change });
      }),
    move: ({ ids, clientId }) => library.searchable(move(ids, clientId)),
    remove: ({ ids }) => library.searchable(remove(ids)),

    folders: ({ clientId }) => folders.list(clientId),
    watch: ({ path, clientId }) => library.watch(path, clientId),
    unwatch: ({ id }) => folders.remove(id),

    search: library.search,
    view: viewing.view,
    page: viewing.page,
    original: viewing.original,

    async loadSample() {
      const folder = resourcePath('packs', settings.get().pack, 'sample');
      const results = await library.import([folder], { clientId: null, origin: 'sample' });
      // Those of another pack, or of another place that Briefdesk was installed in.
      const others = shelf.samples().filter(({ path }) => !results.some((result) => result.path === path));
      await library.searchable(remove(others.map(({ id }) => id)));
      const reason = results.find(({ status }) => status === 'failed')?.reason;
      if (reason) throw new Fault('sample-unreadable', reason);
    },
    removeSample: () => library.searchable(remove(shelf.samples().map(({ id }) => id))),
    sampleQuestions() {
      const pack = shelf.samples()[0]?.path?.split(/[\\/]/).at(-3);
      if (pack !== settings.get().pack) return { en: [], zh: [] };
      return libraryCalls.sampleQuestions.output.parse(JSON.parse(readResource('packs', pack, 'questions.json')));
    },

    async setUpEmbedder(installation) {
      const embedder = await embedders.setUp({ ...installation, signal: settingUp.signal });
      await library.reconcile();
      return { embedder };
    },
    cancelSetUp() {
      settingUp.abort();
      settingUp = new AbortController();
    },
    rebuildIndex: () => library.reconcile({ afresh: true }),
  };
}
