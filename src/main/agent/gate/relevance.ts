import { hasMark } from '@shared/citations';
import { languageOf } from '../../text/language';
import { fold } from '../../text/normalise';
import { asksForDraft, gistOfMessage, partsOf, wording } from '../../text/question';
import { excerpt, type GateCheck, type Gated, say } from './check';
import type { GateContext } from './context';
import { mentions, owesAnswer, termsOf, topicsOf, unmet } from './topics';

/** A warning costs a second call to the model, so any sign that the reply belongs to the question is enough. */
function isOffTopic({ text, figures }: Gated, context: GateContext): boolean {
  const { question } = context;
  const folded = fold(text);
  if (!owesAnswer(folded, context) || languageOf(text) !== languageOf(question) || asksForDraft(question)) return false;
  if (wording.yesOrNoAnswer.test(folded.slice(0, 12)) || figures.some(({ source }) => source !== undefined))
    return false;
  const [asked, said] = [topicsOf(fold(gistOfMessage(question))), topicsOf(folded)];
  if (termsOf(asked).length < 2 || said.words.size < 3) return false;
  if (termsOf(asked).some((term) => mentions(said, term)) || [...said.words].some((word) => mentions(asked, word)))
    return false;
  const wanted = partsOf(question).flatMap(({ asks }) => asks);
  if (wanted.length) return unmet(wanted, text, folded).length === wanted.length;
  return (
    said.tradeWords < 2 &&
    !/^(?:it|they|she|he) (?!is|are)|^[它他她]/.test(folded) &&
    !(context.sources?.length && hasMark(text))
  );
}

export const relevance: GateCheck = {
  name: 'relevance',
  report: (gated, context) =>
    isOffTopic(gated, context)
      ? { status: 'warn', remedy: 'retry', detail: say('irrelevant', { question: excerpt(context.question) }) }
      : { status: 'pass', detail: say('relevant') },
};
