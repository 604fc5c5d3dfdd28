import type { Proposal } from '@shared/turn';
import type { Wording } from '@shared/wording';
import type { Write } from '@shared/write';
import { offersWaiting } from './recorder';
import { notice } from './reply';
import type { Answer, Services, Task } from './task';
import { asLiteral, fault, say } from './words';

type Consult = (task: Task, services: Services) => Promise<Answer>;

/** Records the user's yes or no and, in the same transaction, carries out a write. No other code writes for the agent. */
export function settle(
  proposal: Proposal,
  accept: boolean,
  clientId: string | null,
  { database, clients, recorder }: Pick<Services, 'database' | 'clients' | 'recorder'>,
): void {
  const { action } = proposal;
  database.transaction(() => {
    if (accept && action.kind !== 'web-search') {
      if (!clientId) throw fault('needs-client');
      clients.apply(clientId, action);
    }
    recorder.emit({ type: 'proposal', proposal: { ...proposal, status: accept ? 'accepted' : 'declined' } });
  });
}

function receipt(write: Write): Wording {
  if (write.kind === 'note') return say('saved-note', { text: asLiteral(write.text) });
  if (write.kind === 'fact') return say('saved-fact', { value: asLiteral(write.value) });
  return say('saved-deadline', { title: asLiteral(write.title), date: write.date });
}

/** A yes or a no to what the last reply offered. */
export async function confirm(task: Task, services: Services, consult: Consult): Promise<Answer> {
  const { intent, language, clientId } = task;
  const { previous } = services;
  const offers = offersWaiting(previous?.turn);
  const tell = (key: Parameters<typeof say>[0]) => notice(task, services, say(key)[language]);
  if (!previous || offers.length === 0) {
    // The last reply may have asked something in words: "Shall I work out the total?", "Is she single?"
    const wasAsked = /[?？]/.test(task.history.at(-1)?.text ?? '');
    if (wasAsked && task.setup.model !== 'none')
      return consult({ ...task, intent: { ...intent, isFollowUp: true, needsTools: true } }, services);
    return tell(intent.agrees === false ? 'declined' : wasAsked ? 'needs-model' : 'nothing-waiting');
  }

  // Only a plain yes writes: an unclear answer leaves the offer waiting.
  if (intent.agrees === undefined) return { ...(await tell('waiting')), outcome: 'asked-back' };
  const record = (offer: Proposal) =>
    settle(offer, intent.agrees === true, clientId, { ...services, recorder: previous });
  if (!intent.agrees) {
    offers.forEach(record);
    return tell('declined');
  }

  // A yes carries out the writes that are waiting or, if there are none, the first web search. The rest wait for another.
  const receipts = offers.flatMap((offer) => {
    if (offer.action.kind === 'web-search') return [];
    record(offer);
    return [receipt(offer.action)[language]];
  });
  const [search] = offers;
  if (receipts.length > 0 || search?.action.kind !== 'web-search')
    return notice({ ...task, known: [...task.known, ...receipts] }, services, receipts.join('\n\n'));
  const { question, intent: asked = intent } = previous.turn;
  const answer = await consult({ ...task, question, intent: asked, agreedQuery: search.action.query }, services);
  // Only now, so that a search that failed can be agreed to again.
  record(search);
  return answer;
}
