import messages from '@resources/messages/clients.json';
import words from '@resources/packs/migration/points-words.json';
import { typedApplicantSchema } from '@shared/applicant';
import type { Deadline } from '@shared/calls/clients';
import { faultsFrom } from '@shared/fault';
import type { Applicant } from '@shared/points';
import { DEADLINE_DAYS_BACK } from '@shared/typed-day';
import { type Wording, wordingFrom } from '@shared/wording';
import { type ProfileField, profileFieldSchema } from '@shared/write';
import { normalise } from '../text/normalise';
import { dayFrom } from './dates';
import { daysBetween, fullYearsBetween, localDay, today } from './days';

const fault = faultsFrom(messages);
const say = wordingFrom(messages);

export interface Fact {
  field: ProfileField;
  value: string;
  savedAt: number;
  /** A visa's expiry that has been dealt with. */
  done: boolean;
}

const factLabels: Record<ProfileField, string> = {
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
  const day = dayFrom(value, field === 'visaExpiry' ? DEADLINE_DAYS_BACK : undefined);
  if (field === 'birthDate' && day > today()) throw fault('born-in-future', { value });
  return day;
}

const factOf = (facts: Fact[], wanted: ProfileField) => facts.find(({ field }) => field === wanted);

/** A date of birth outranks a stated age, which goes stale. */
export function ageFrom(facts: Fact[]): number | undefined {
  const [born, stated] = [factOf(facts, 'birthDate'), factOf(facts, 'age')];
  return born ? fullYearsBetween(born.value, today()) : stated && Number(stated.value);
}

export function expiryFrom(facts: Fact[]): Deadline | undefined {
  const expiry = factOf(facts, 'visaExpiry');
  if (!expiry) return undefined;
  const { value: date, done } = expiry;
  return {
    id: 'visa-expiry',
    title: factOf(facts, 'visa')?.value ?? '',
    date,
    done,
    basis: '',
    daysLeft: daysBetween(today(), date),
  };
}

export function profileLine(facts: Fact[]): string {
  const shown = (field: ProfileField) => {
    const fact = factOf(facts, field);
    if (field !== 'age') return fact?.value;
    if (factOf(facts, 'birthDate')) return String(ageFrom(facts));
    return fact && `${fact.value} (as stated on ${localDay(fact.savedAt)})`;
  };
  return profileFieldSchema.options
    .flatMap((field) => (shown(field) ? `${factLabels[field]}: ${shown(field)}` : []))
    .join('; ');
}

/** The stated age is held against the date of birth as of the day that it was stated. */
export function ageConflict(facts: Fact[]): Wording | undefined {
  const [born, stated] = [factOf(facts, 'birthDate'), factOf(facts, 'age')];
  if (!born || !stated || fullYearsBetween(born.value, localDay(stated.savedAt)) === Number(stated.value))
    return undefined;
  return say('age-conflict', { stated: stated.value, age: fullYearsBetween(born.value, today()) });
}

/** The level that stands by itself or beside a score, as in "Superior (PTE 79)". "Aiming for superior" gives none. */
function levelIn(english: string): Applicant['english'] {
  const levels = normalise(english)
    .split(/[(),;:/、。–—]| - /)
    .map((part) => part.replace(new RegExp(words.besideLevel, 'g'), ''))
    .flatMap((part) => typedApplicantSchema.safeParse({ english: part }).data?.english ?? []);
  return new Set(levels).size === 1 ? levels[0] : undefined;
}

/** What the profile says for the points test. Its visa is left out: that may be the one held, not the one sought. */
export function applicantFrom(facts: Fact[]): Applicant {
  const age = ageFrom(facts);
  const level = levelIn(factOf(facts, 'english')?.value ?? '');
  return { ...(age !== undefined && { age }), ...(level && { english: level }) };
}

/** Where a score from `stated` and the profile rests on something that the consultant should look at. */
export function profileRemarks(facts: Fact[], stated: Applicant): Wording[] {
  const [age, english] = [ageFrom(facts), factOf(facts, 'english')?.value];
  const isOtherAge = stated.age !== undefined && factOf(facts, 'birthDate') && Math.floor(stated.age) !== age;
  return [
    isOtherAge && say('other-age', { stated: Number(stated.age), age: Number(age) }),
    stated.age === undefined && ageConflict(facts),
    !stated.english && english && !levelIn(english) && say('no-level', { english }),
  ].flatMap((remark) => remark || []);
}
