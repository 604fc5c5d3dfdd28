import messages from '@resources/messages/checks.json';
import { marksIn } from '@shared/citations';
import { countsOf } from '@shared/gate';
import { fillIn } from '@shared/wording';
import { budgetLength } from '../text/length';
import { fold } from '../text/normalise';
import { wording } from '../text/question';
import { checkOwnDraft } from './draft-check';
import { claimsReport } from './gate/claims';
import { notice } from './reply';
import type { Answer, Services, Task } from './task';

/** The draft that "check this" points at: the rest of the message, the picture beside it, or the message before. */
function draftIn({ question, imageText, history }: Task): string | undefined {
  const asked = wording.wantsCheck.exec(fold(question));
  if (!asked) return undefined;
  const [before, after] = [question.slice(0, asked.index), question.slice(asked.index + asked[0].length)];
  // In the middle of a text, the words belong to that text.
  if (before.trim() && after.trim()) return undefined;
  return (before + after).trim() || imageText || history.findLast(({ role }) => role === 'user')?.text;
}

/** Its own "[1]" would read as a citation of ours. */
const withoutCitations = (draft: string) =>
  marksIn(draft).reduce(
    (text, { start, end }) => `${text.slice(0, start)}(${text.slice(start + 1, end - 1)})${text.slice(end)}`,
    draft,
  );

/** Answers "check this" with the draft itself, each statement marked. Any other message gets nothing. */
export async function checkPasted(task: Task, services: Services): Promise<Answer | undefined> {
  const { clientId, keptTo, setup, signal, language } = task;
  const draft = task.chosenIntent ? undefined : draftIn(task);
  if (!draft) return undefined;
  const checked = await services.recorder.step('search', (step) => {
    step.input = draft;
    return checkOwnDraft({ text: draft, clientId, keptTo, model: setup.model, signal }, services);
  });
  services.recorder.emit({ type: 'sources', sources: checked.sources });

  const summary = messages[checked.claims.length > 0 ? 'summary' : 'no-statements'][language];
  const lead = fillIn(summary, language, countsOf(checked.claims));
  const { reply, outcome } = await notice({ ...task, known: [lead] }, services, lead);
  const text = `${lead}\n\n${withoutCitations(draft)}`;
  const by = text.length - draft.length;
  const moved = <Item extends { start: number; end: number }>(item: Item) => ({
    ...item,
    start: item.start + by,
    end: item.end + by,
  });
  const claims = checked.claims.map(moved);
  const checks = reply.gate.checks.map((check) =>
    check.name === 'claims' ? { ...check, ...claimsReport(claims) } : check,
  );
  const length = Math.round(budgetLength(text));
  const gate = { ...reply.gate, text, checks, claims, figures: checked.figures.map(moved), length, budget: length };
  return { reply: { ...reply, draft: text, gate }, outcome };
}
