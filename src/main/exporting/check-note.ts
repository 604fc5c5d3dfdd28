import messages from '@resources/messages/checks.json';
import type { CheckedDraft } from '@shared/calls/checks';
import { type Claim, countsOf } from '@shared/gate';
import { wordingFrom } from '@shared/wording';
import { warningsIn } from '../text/mark-unsupported';
import { headOf, type Note, sourceLine } from './file-note';
import { type Content, paragraph, type Run, type Written } from './paragraph';

const say = wordingFrom(messages);

const WORST_FIRST: Claim['status'][] = ['contradicted', 'unconfirmed', 'unchecked', 'backed'];

/** A checked draft as a record for the client's file: the draft with its marks, then each statement and its source. */
export function checkNote(checked: CheckedDraft, about: Omit<Note, 'title' | 'turns'>): Written {
  const { text, claims, sources } = checked;
  const { language } = about;
  const title = say('title')[language];

  const warnings = warningsIn(checked, language);
  const runs: Run[] = warnings.flatMap(({ at, words }, index) => [
    { text: text.slice(warnings[index - 1]?.at ?? 0, at) },
    { text: words, warning: true },
  ]);
  runs.push({ text: text.slice(warnings.at(-1)?.at ?? 0) });

  function entry({ text: statement, status, reason, quote, source: number }: Claim): Content[] {
    const source = sources.find((one) => one.number === number);
    const closest = status === 'unconfirmed' && quote && say('closest')[language];
    const remark = [reason?.[language], closest].filter(Boolean).join(' ');
    return [
      { style: 'body', runs: [{ text: statement.replace(/\s+/g, ' '), bold: status === 'contradicted' }] },
      ...(remark ? [paragraph('aside', remark)] : []),
      ...(quote ? [paragraph('quote', quote)] : []),
      ...(source ? [paragraph('aside', sourceLine(source, language))] : []),
    ];
  }

  const content: Content[] = [
    ...headOf({ ...about, title }),
    paragraph('body', (claims.length ? say('summary', countsOf(claims)) : say('no-statements'))[language]),
    paragraph('aside', say('limits')[language]),
    paragraph('question', say('draft')[language]),
    { style: 'body', runs: runs.map((run) => ({ ...run, text: run.text.replaceAll('\r', '') })) },
    ...WORST_FIRST.flatMap((status) => {
      const entries = claims.filter((claim) => claim.status === status).flatMap(entry);
      return entries.length ? [paragraph('question', say(status)[language]), ...entries] : [];
    }),
  ];
  return { title, language, content };
}
