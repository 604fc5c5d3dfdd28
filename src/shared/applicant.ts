import words from '@resources/packs/migration/points-words.json';
import { z } from 'zod';
import { applicantSchema, bandedSchema, extraSchema, type Factor, factorSchema } from './points';

const bare = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_'’-]|degree|subclass|签证/g, '');

const spellings: Partial<Record<Factor, Record<string, string>>> = words.spellings;

/** The factor that a key such as `overseas_years` means. */
export const factorNamed = (key: string) => factorSchema.options.find((factor) => bare(factor) === bare(key));

function asMeant(factor: Factor, given: unknown): unknown {
  if (typeof given !== 'string' && typeof given !== 'number') return given;
  if (bandedSchema.safeParse(factor).success) {
    const number = /^\s*(-?\d+(?:\.\d+)?)\s*(?:years?|岁|年)?\s*$/.exec(String(given).normalize('NFKC'));
    return number ? Number(number[1]) : given;
  }
  const word = bare(String(given));
  if (extraSchema.safeParse(factor).success)
    return words.yes.includes(word) || (words.no.includes(word) ? false : given);
  return Object.entries(spellings[factor] ?? {}).find(([spelling]) => spelling === word)?.[1] ?? word;
}

/** An applicant's facts as a person, a spreadsheet or a small model writes them. An empty value is a fact left out. */
export const typedApplicantSchema = z.preprocess((given) => {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) return given;
  return Object.fromEntries(
    Object.entries(given).flatMap(([key, value]) => {
      const factor = factorNamed(key);
      return factor && value != null && value !== '' ? [[factor, asMeant(factor, value)]] : [];
    }),
  );
}, applicantSchema);
