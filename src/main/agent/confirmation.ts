import type { Proposal } from '@shared/turn';
import type { Wording } from '@shared/wording';
import type { Write } from '@shared/write';
import { notice } from './gating';
import { asLiteral } from './literal';
import { offersWaiting, settle } from './proposals';
import type { Recorder } from './recorder';
import type { Answer, Task } from './task';
import { say } from './words';

type Consult = (task: Task) => Promise<Answer>;

function receipt(write: Write): Wording {
  if (write.kind === 'note') return say('saved-note', { text: asLiteral(write.text) });
  if (write.kind === 'fact') return say('saved-fact', { value: asLiteral(write.value) });
  return say('saved-deadline', { title: asLiteral(write.title), date: write.date });
}

/** Carries out the writes that are waiting or, if there are none, the first web search. The rest wait for another yes. */
async function carryOut(task: Task, offering: Recorder, offers: Proposal[], consult: Consult): Promise<Answer> {
  const record = (offer: Proposal) => settle(offer, true, { ...task, recorder: offering });
  const receipts = offers.flatMap((offer) => {
    if (offer.action.kind === 'web-search') return [];
    record(offer);
    return [receipt(offer.action)[task.language]];
  });
  const [search] = offers;
  if (receipts.length > 0 || search?.action.kind !== 'web-search') {
    return notice({ ...task, known: [...task.known, ...receipts] }, receipts.join('\n\n'));
  }
  const { question, intent = task.intent } = offering.turn;
  const answer = await consult({ ...task, question, intent, agreedQuery: search.action.query });
  // Only now, so that a search that failed can be agreed to again.
  record(search);
  return answer;
}

/** A yes or a no to what the last reply offered. */
export async function confirm(task: Task, consult: Consult): Promise<Answer> {
  const { previous, intent, language } = task;
  const offers = offersWaiting(previous?.turn);
  if (previous && offers.length > 0) {
    // Only a plain yes writes: an unclear answer leaves the offer waiting.
    if (intent.agrees === undefined) return notice(task, say('waiting')[language], 'asked-back');
    if (intent.agrees) return carryOut(task, previous, offers, consult);
    for (const offer of offers) settle(offer, false, { ...task, recorder: previous });
    return notice(task, say('declined')[language]);
  }

  // The last reply may have asked something in words: "Shall I work out the total?", "Is she single?"
  const wasAsked = /[?？]/.test(task.history.at(-1)?.text ?? '');
  if (wasAsked && task.model) return consult({ ...task, intent: { ...intent, isFollowUp: true, needsTools: true } });
  return notice(
    task,
    say(intent.agrees === false ? 'declined' : wasAsked ? 'needs-model' : 'nothing-waiting')[language],
  );
}
