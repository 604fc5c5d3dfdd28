import type { Wording } from '@shared/wording';
import type { Write } from '@shared/write';
import { notice } from './gating';
import { asLiteral } from './literal';
import { offersWaiting, settle } from './proposals';
import type { Answer, Task } from './task';
import { say } from './words';

function receipt(write: Write): Wording {
  if (write.kind === 'note') return say('saved-note', { text: asLiteral(write.text) });
  if (write.kind === 'fact') return say('saved-fact', { value: asLiteral(write.value) });
  return say('saved-deadline', { title: asLiteral(write.title), date: write.date });
}

/** A yes or a no to what the last reply offered. */
export async function confirm(task: Task, consult: (task: Task) => Promise<Answer>): Promise<Answer> {
  const { previous, intent, language } = task;
  const offers = offersWaiting(previous?.turn);
  // Only a plain yes writes: an unclear answer leaves the offer waiting.
  if (previous && offers.length > 0 && intent.agrees === undefined)
    return notice(task, say('waiting')[language], 'asked-back');
  if (previous) for (const offer of offers) settle(offer, intent.agrees === true, { ...task, recorder: previous });

  const actions = offers.map(({ action }) => action);
  if (actions.length > 0 && !intent.agrees) return notice(task, say('declined')[language]);

  const search = actions.find((action) => action.kind === 'web-search');
  if (search && previous) {
    const { question, intent: asked = intent } = previous.turn;
    return consult({ ...task, question, intent: asked, agreedQuery: search.query });
  }

  const receipts = actions.flatMap((action) => (action.kind === 'web-search' ? [] : [receipt(action)[language]]));
  if (receipts.length > 0) return notice({ ...task, known: [...task.known, ...receipts] }, receipts.join('\n\n'));

  // The last reply may have asked something in words: "Shall I work out the total?", "Is she single?"
  const wasAsked = /[?？]/.test(task.history.at(-1)?.text ?? '');
  if (wasAsked && task.model) return consult({ ...task, intent: { ...intent, isFollowUp: true, needsTools: true } });
  return notice(
    task,
    say(intent.agrees === false ? 'declined' : wasAsked ? 'needs-model' : 'nothing-waiting')[language],
  );
}
