import { z } from 'zod';
import { wordingSchema } from './wording';

export const pointsChoices = {
  visa: z.enum(['189', '190', '491']),
  english: z.enum(['competent', 'proficient', 'superior']),
  education: z.enum(['none', 'recognised', 'diploma', 'bachelor', 'doctorate']),
  partner: z.enum(['other', 'english', 'skilled', 'citizen', 'single']),
};

const years = z.number().min(0).max(80);

/** The factors, in the order in which a result lists them. */
export const applicantSchema = z
  .object({
    visa: pointsChoices.visa,
    age: z.number().min(0).max(120),
    english: pointsChoices.english,
    overseasYears: years,
    australianYears: years,
    education: pointsChoices.education,
    specialistEducation: z.boolean(),
    australianStudy: z.boolean(),
    regionalStudy: z.boolean(),
    professionalYear: z.boolean(),
    communityLanguage: z.boolean(),
    partner: pointsChoices.partner,
  })
  .partial();
export type Applicant = z.infer<typeof applicantSchema>;

export const factorSchema = applicantSchema.keyof();
export type Factor = z.infer<typeof factorSchema>;

export const extraSchema = factorSchema.extract([
  'specialistEducation',
  'australianStudy',
  'regionalStudy',
  'professionalYear',
  'communityLanguage',
]);
export const bandedSchema = factorSchema.extract(['age', 'overseasYears', 'australianYears']);

const points = z.number().int().min(0).max(1000);
const bands = z
  .array(z.object({ from: z.number().min(0).max(120), points }))
  .min(1)
  .max(20)
  .refine(
    (rows) => rows.every(({ from }, i) => from > (rows[i - 1]?.from ?? -1)),
    'each band must start after the last',
  );

export const pointsTableSchema = z.object({
  asOf: z.iso.date(),
  passMark: points,
  /** The first age that is too old. */
  ageLimit: points,
  /** The most that work abroad and in Australia score together. */
  workCap: points,
  choices: z.object({
    visa: z.record(pointsChoices.visa, points),
    english: z.record(pointsChoices.english, points),
    education: z.record(pointsChoices.education, points),
    partner: z.record(pointsChoices.partner, points),
  }),
  bands: z.record(bandedSchema, bands),
  extras: z.record(extraSchema, points),
});
export type PointsTable = z.infer<typeof pointsTableSchema>;

export const scoreSchema = z.object({
  total: z.number(),
  /** They add up to the total: `workCap` takes off what work scored beyond its limit. */
  items: z.array(z.object({ factor: factorSchema.or(z.literal('workCap')), points: z.number(), label: wordingSchema })),
  eligible: z.boolean(),
  passMark: z.number(),
  verdict: wordingSchema,
  /** Why a fact scored nothing, and where the facts disagree. */
  remarks: z.array(wordingSchema),
  missing: z.array(z.object({ factor: factorSchema, label: wordingSchema })),
  /** Each taken alone, largest gain first. */
  raises: z.array(z.object({ factor: factorSchema, gain: z.number(), label: wordingSchema })),
  asOf: z.string(),
  caution: wordingSchema,
});
export type Score = z.infer<typeof scoreSchema>;
