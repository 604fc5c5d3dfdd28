import { fold } from '../../../text/normalise';
import { splitSentences } from '../../../text/sentences';
import { signals } from '../signals';
import { chooseWithin } from '../trimming';
import { excerpt, say } from '../wording';
import type { GateCheck } from './check';

export const length: GateCheck = {
  name: 'length',

  remove(pieces, text, context) {
    const { budget, edit, unfinished } = context;
    if (edit === false || unfinished) return;
    const left = pieces.filter(({ dropped }) => !dropped);
    const kept = chooseWithin(left, text, context);
    const cause = { rule: 'length', check: 'length', reason: say('past-budget', { budget }) } as const;
    for (const piece of left) if (!kept.has(piece)) piece.dropped = cause;
  },

  report({ draft, removals, length: measured }, { budget }) {
    const blanks = { length: Math.round(measured), budget };
    if (measured > budget) return { status: 'warn', detail: say('over-budget', blanks) };
    const trimmed = removals.filter(({ check }) => check === 'length');
    if (!trimmed.length) return { status: 'pass', detail: say('within-budget', blanks) };
    const caveat = trimmed
      .flatMap(({ start, end }) => splitSentences(draft.slice(start, end)))
      .find(({ text }) => signals.caveat.test(fold(text)));
    if (caveat) return { status: 'warn', detail: say('caveat-trimmed', { budget, text: excerpt(caveat.text) }) };
    return { status: 'fixed', detail: say('trimmed', blanks) };
  },
};
