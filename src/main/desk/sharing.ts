import messages from '@resources/messages/sharing.json';
import type { Handlers } from '@shared/calls/call';
import type { sharingCalls } from '@shared/calls/sharing';
import { faultsFrom } from '@shared/fault';
import { rehearse } from '../evaluation/rehearsal';
import type { Catalogue, Entry } from '../library/documents/catalogue';
import { hitOf } from '../library/documents/passages';
import { permissionsIn } from '../network/permissions';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

const PASSAGES_A_PAGE = 40;

const about = (catalogue: Catalogue, { id, name, effectiveFrom }: Entry) => ({
  documentId: id,
  document: name,
  effectiveFrom: effectiveFrom ?? undefined,
  standing: catalogue.standingOf(id),
});

export function sharingHandlers(parts: Parts): Handlers<typeof sharingCalls> {
  const { library, settings } = parts;
  const running = new Map<string, AbortController>();

  return {
    admit({ clientId, allowed }) {
      if (!allowed && !settings.get().allowMcp) throw fault('sharing-off');
      if (clientId && permissionsIn(parts).isLocalOnly(clientId)) throw fault('sharing-local-only');
    },
    documents(view) {
      const catalogue = library.catalogue(view);
      return catalogue.entries.map((entry) => about(catalogue, entry));
    },
    read({ clientId, document, from }) {
      const catalogue = library.catalogue({ clientId });
      const entry = catalogue.find(document);
      const next = from + PASSAGES_A_PAGE;
      const hits = catalogue.stretch(entry.id, [from, next - 1]).map((passage) => hitOf(passage, 0, undefined));
      const passages = hits.map(({ location, text }) => ({ location, text }));
      return { ...about(catalogue, entry), passages, next: next < entry.passages ? next : undefined };
    },
    ask({ clientId, request, text }) {
      const stop = new AbortController();
      running.set(request, stop);
      const asked = rehearse(parts, { text, clientId, history: [], signal: stop.signal, forOutsider: true });
      return asked.finally(() => running.delete(request));
    },
    stop: ({ request }) => running.get(request)?.abort(),
  };
}
