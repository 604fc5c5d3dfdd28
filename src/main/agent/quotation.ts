import evidenceMessages from '@resources/messages/evidence.json';
import type { Source } from '@shared/turn';
import { wordingFrom } from '@shared/wording';
import { budgetLength } from '../text/length';
import { asksForOutsideAction } from './claims';
import { checkDraft, notice } from './gating';
import { asLiteral } from './literal';
import type { Answer, Task } from './task';
import { say } from './words';

const sayOfEvidence = wordingFrom(evidenceMessages);

/** A source's lines under its nearest heading, without which "the fee is $300" could be anybody's fee. */
function quote({ text, number, place, standing, origin }: Source, { language }: Task): string {
  const lines = text
    .split('\n')
    .slice(origin === 'library' ? 1 : 0)
    .map(asLiteral);
  const label = [place?.headings.at(-1), standing && sayOfEvidence(standing)[language]].filter(Boolean).join(', ');
  const heading = label ? [`**${asLiteral(label)}**`] : [];
  return `${[...heading, ...lines].map((line) => `> ${line}`).join('  \n')} [${number}]`;
}

export function notFound(task: Task): Promise<Answer> {
  return notice(task, say('not-found')[task.language], 'not-found');
}

/** The best sentences in the library's own words. */
export async function answerWithoutModel(task: Task): Promise<Answer> {
  const { recorder, intent, language } = task;
  if (asksForOutsideAction(task)) return notice(task, say('cannot-act')[language]);
  const [best, ...others] = recorder.turn.sources.map((source) => quote(source, task));
  if (!best)
    return intent.type === 'ACTION_NEEDED' ? notice(task, say('needs-model')[language], 'not-found') : notFound(task);

  let draft = best;
  for (const other of others) {
    const longer = `${draft}\n\n${other}`;
    if (budgetLength(longer) <= intent.maxResponseLength) draft = longer;
  }
  return { reply: await checkDraft(task, draft, 'quotation'), outcome: 'answered' };
}
