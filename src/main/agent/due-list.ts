import messages from '@resources/messages/due.json';
import { dueText } from '@shared/due-text';
import { type Blanks, fillIn, wordingFrom } from '@shared/wording';
import { addDays, spelt, today } from '../clients/days';
import { countDue, dueItems } from '../clients/due/items';
import { proposalsIn } from '../clients/due/proposals';
import { dueQuestionIn } from '../clients/due/question';
import { budgetLength } from '../text/length';
import { notice } from './reply';
import { type Answer, asSimpleQuery, type Services, type Task } from './task';
import { asLiteral } from './words';

const STEP = 'due';
const MAX_LISTED = 60;

/** Answers "Which clients have deadlines this week?" from the clients' files, with no model. Any other message gets nothing. */
export async function listDue(task: Task, services: Services): Promise<Answer | undefined> {
  const { question, language, clientId, chosenIntent, documents, passageIds, images } = task;
  const { database, recorder, previous } = services;
  if (task.forOutsider || chosenIntent || documents?.length || passageIds?.length || images.length > 0)
    return undefined;
  const now = today();
  const followsOne = previous?.turn.steps.some(({ name }) => name === STEP);
  const asked = dueQuestionIn(question, now, followsOne);
  if (!asked || (clientId && !asked.acrossClients)) return undefined;

  const say = (key: keyof typeof messages, blanks?: Blanks) => fillIn(messages[key][language], language, blanks);
  const { intent } = await asSimpleQuery(task, services);
  if (clientId) return notice({ ...task, intent }, services, say('one-client-only'));

  const { days } = asked;
  const proposed = await proposalsIn(services).count();
  const items = database.transaction(() => {
    const found = dueItems(database, { days, limit: MAX_LISTED });
    // This keeps the reply out of later prompts, and lets erasing a client find it.
    const sql = 'INSERT OR IGNORE INTO listed_clients SELECT id, ? FROM turns WHERE id = ?';
    for (const item of found) database.run(sql, item.clientId, recorder.turn.id);
    return found;
  });
  recorder.trace({ kind: 'context', ms: 0, name: STEP, note: wordingFrom(messages)('listed-by-code') });

  const [count, overdue] = [countDue(database, { days }), countDue(database, { days: -1 })];
  const lines = items.map((item) =>
    say('listed-item', {
      client: asLiteral(item.label),
      what: asLiteral(dueText(item, language)),
      day: spelt(item.date, language),
      late: Math.max(0, -item.daysLeft),
    }),
  );
  const lead = days === undefined ? 'listed-all' : days < 0 ? 'listed-overdue' : 'listed-until';
  const text = [
    say(lead, { overdue, coming: count - overdue, day: spelt(addDays(now, days ?? 0), language) }),
    lines.join('\n'),
    count > items.length && say('listed-more', { count: count - items.length }),
    proposed > 0 && say('listed-proposed', { count: proposed }),
  ]
    .filter(Boolean)
    .join('\n\n');
  // A full list takes the room that it needs, and its dates are the consultant's own.
  const maxResponseLength = Math.max(intent.maxResponseLength, Math.ceil(budgetLength(text)));
  return notice({ ...task, intent: { ...intent, maxResponseLength }, known: [text] }, services, text);
}
