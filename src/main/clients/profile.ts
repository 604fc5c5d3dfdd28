import messages from '@resources/messages/clients.json';
import { typedApplicantSchema } from '@shared/applicant';
import { faultsFrom } from '@shared/fault';
import type { Applicant } from '@shared/points';
import { type ProfileField, profileFieldSchema } from '@shared/write';
import { dayFrom } from './dates';
import { fullYearsBetween, localDay, today } from './days';

const fault = faultsFrom(messages);

export interface Fact {
  field: ProfileField;
  value: string;
  savedAt: number;
}

const labels: Record<ProfileField, string> = {
  age: 'Age',
  birthDate: 'Date of birth',
  occupation: 'Occupation',
  english: 'English',
  visa: 'Visa',
  visaExpiry: 'Visa expires',
};

/** A fact's value as the profile keeps it. */
export function factValue(field: ProfileField, typed: string): string {
  const value = typed.replace(/\s+/g, ' ').trim();
  if (field === 'age') {
    const age = Number(/^(\d{1,3}) ?(?:years?(?: old)?|周?岁)?$/i.exec(value.normalize('NFKC'))?.[1]);
    if (!(age <= 120)) throw fault('bad-age', { value });
    return String(age);
  }
  if (field !== 'birthDate' && field !== 'visaExpiry') return value;
  const day = dayFrom(value);
  if (field === 'birthDate' && day > today()) throw fault('born-in-future', { value });
  return day;
}

const factOf = (facts: Fact[], wanted: ProfileField) => facts.find(({ field }) => field === wanted);

/** A date of birth outranks a stated age, which goes stale. */
export function ageFrom(facts: Fact[]): number | undefined {
  const [born, stated] = [factOf(facts, 'birthDate'), factOf(facts, 'age')];
  return born ? fullYearsBetween(born.value, today()) : stated && Number(stated.value);
}

export function profileLine(facts: Fact[]): string {
  const shown = (field: ProfileField) => {
    const fact = factOf(facts, field);
    if (field !== 'age') return fact?.value;
    if (factOf(facts, 'birthDate')) return String(ageFrom(facts));
    return fact && `${fact.value} (as stated on ${localDay(fact.savedAt)})`;
  };
  return profileFieldSchema.options
    .flatMap((field) => (shown(field) ? `${labels[field]}: ${shown(field)}` : []))
    .join('; ');
}

/** What the profile says for the points test. Its visa is left out: that may be the one held, not the one sought. */
export function applicantFrom(facts: Fact[]): Applicant {
  const age = ageFrom(facts);
  const level = typedApplicantSchema.safeParse({ english: factOf(facts, 'english')?.value }).data?.english;
  return { ...(age !== undefined && { age }), ...(level && { english: level }) };
}
