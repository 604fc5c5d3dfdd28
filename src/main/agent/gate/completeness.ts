import { languageOf } from '../../text/language';
import { fold } from '../../text/normalise';
import { asksForDraft, type Part, partsOf, wording } from '../../text/question';
import { excerpt, type GateCheck, type Gated, say } from './check';
import type { GateContext } from './context';
import { mentions, owesAnswer, termsOf, topicsOf, unmet } from './topics';

const CODES_IN_A_ROW =
  /(?<![\d$,.])(\d{3})(?:签证| visa)? ?(?:and|和|与|、|跟|及) ?(?:the |subclass )*(\d{3})(?![\d,])/;

/** "What do the 189 and the 190 cost?" is two questions. */
function skipsASubject({ folded: asked, asks }: Part, { figures }: Gated, folded: string): boolean {
  const codes = asked.match(CODES_IN_A_ROW)?.slice(1) ?? [];
  const named = codes.filter((code) => folded.includes(code));
  const values = figures.filter(({ text }) => !codes.includes(text));
  return (
    asks.length > 0 &&
    named.length === 1 &&
    values.length < 2 &&
    !/\b(?:both|same|each|either)\b|都|均|相同|一样/.test(folded)
  );
}

function unanswered(gated: Gated, context: GateContext): Part[] {
  const { text } = gated;
  const folded = fold(text);
  if (!owesAnswer(folded, context) || asksForDraft(context.question)) return [];
  const parts = partsOf(context.question);
  const missing = unmet([...new Set(parts.flatMap(({ asks }) => asks))], text, folded);

  /** With a statement to spare for each part, a reply may have answered in words of its own. */
  function passesOver(part: Part): boolean {
    if (parts.length < 2 || languageOf(text) !== languageOf(context.question)) return false;
    if (wording.yesOrNo.test(part.folded) && wording.yesOrNoAnswer.test(folded)) return false;
    const others = topicsOf(parts.flatMap((other) => (other === part ? [] : other.folded)).join('\n'));
    const own = termsOf(topicsOf(part.folded)).filter((term) => !mentions(others, term));
    const said = topicsOf(folded);
    if (!own.length || own.some((term) => mentions(said, term))) return false;
    const statements = gated.pieces.slice(0, 20).flatMap((piece) => piece.folded.split(/;|, (?:and|but) /));
    return (
      statements.length < parts.length ||
      statements.every((statement) => termsOf(topicsOf(statement)).some((term) => others.words.has(term)))
    );
  }

  return parts.filter((part) =>
    part.asks.length
      ? part.asks.some((ask) => missing.includes(ask)) || skipsASubject(part, gated, folded)
      : passesOver(part),
  );
}

export const completeness: GateCheck = {
  name: 'completeness',
  report(gated, context) {
    const parts = unanswered(gated, context).map(({ text }) => excerpt(text));
    if (!parts.length) return { status: 'pass', detail: say('complete') };
    return { status: 'warn', remedy: 'retry', detail: say('incomplete', { parts: parts.slice(0, 3).join('”, “') }) };
  },
};
