import heard from '@resources/clients/heard.json';
import type { ProfileField } from '@shared/write';
import { fold } from '../text/normalise';
import { splitSentences } from '../text/sentences';
import { soleDayIn } from './dates';
import { today } from './days';

const MAX_CHARACTERS = 4_000;
// A comma parts clauses, except in "March 3, 1994".
const CLAUSE = /(?:[^,，;、\n]|,(?= ?\d{4}\b))+/g;

const says = (source: string, text: string) => new RegExp(source).test(text);

/** The clauses that state something of the client: not a supposition, a rule, a question or a relative. */
function statementsIn(message: string): { said: string; folded: string }[] {
  return splitSentences(message).flatMap(({ start, end }) => {
    const sentence = message.slice(start, end);
    const aside = fold(sentence).search(`${heard.supposing}|${heard.someoneElse}`);
    return [...fold(sentence).matchAll(CLAUSE)]
      .filter(({ 0: clause, index }) => aside < 0 || index + clause.length <= aside)
      .filter(([clause]) => !says(heard.notAFact, clause))
      .filter(([clause]) => !says(heard.question, clause) || says(heard.aboutClient, clause))
      .map(({ 0: folded, index }) => ({ said: sentence.slice(index, index + folded.length), folded }));
  });
}

/** The profile facts that a message states. The first statement of each wins. */
export function factsIn(message: string, occupations: string[]): Map<ProfileField, string> {
  const facts = new Map<ProfileField, string>();
  const note = (field: ProfileField, value?: string) => value && !facts.has(field) && facts.set(field, value);

  for (const { said, folded } of statementsIn(message.slice(0, MAX_CHARACTERS))) {
    for (const field of ['age', 'english', 'visa'] as const) {
      for (const source of heard.values[field]) {
        const place = new RegExp(source, 'd').exec(folded)?.indices?.[1];
        note(field, place && said.slice(...place).normalize('NFKC'));
      }
    }
    const day = soleDayIn(said);
    if (day && day <= today() && says(heard.dates.birthDate, folded)) note('birthDate', day);
    if (says(heard.dates.visaExpiry, folded)) note('visaExpiry', day);
    if (says(heard.occupation, folded))
      note(
        'occupation',
        occupations.find((name) => folded.includes(fold(name))),
      );
  }
  return facts;
}
