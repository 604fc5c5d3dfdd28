import messages from '@resources/messages/points.json';
import {
  type Applicant,
  bandedSchema,
  extraSchema,
  type Factor,
  factorSchema,
  type PointsTable,
  type Score,
} from '@shared/points';
import { fillIn, type Language, type Wording, wordingFrom } from '@shared/wording';
import type { TableInForce } from './table';

const say = wordingFrom(messages);

type Value = string | number | boolean;

const youngest = (table: PointsTable) => table.bands.age[0]?.from ?? 0;
const ageFits = (age: number, table: PointsTable) => age >= youngest(table) && age < table.ageLimit;

/** Every value of a factor that the table tells apart, with its points. */
function rowsOf(factor: Factor, table: PointsTable): [Value, number][] {
  const banded = bandedSchema.safeParse(factor).data;
  if (banded) return table.bands[banded].map(({ from, points }) => [from, points]);
  const extra = extraSchema.safeParse(factor).data;
  if (extra) return [[true, table.extras[extra]]];
  const choices: Partial<Record<Factor, Record<string, number>>> = table.choices;
  return Object.entries(choices[factor] ?? {});
}

function pointsFor(factor: Factor, value: Value, table: PointsTable): number {
  if (factor === 'age' && !ageFits(Number(value), table)) return 0;
  const applies = (row: Value) => (typeof value === 'number' ? Number(row) <= value : row === value);
  return rowsOf(factor, table).findLast(([row]) => applies(row))?.[1] ?? 0;
}

/** Two of the extras count only on top of something else (Schedule 6D, items 6D7A1 and 6D101). */
const grounds = {
  specialistEducation: ({ education }: Applicant) => education === 'bachelor' || education === 'doctorate',
  regionalStudy: ({ australianStudy }: Applicant) => australianStudy === true,
};
const conditional = factorSchema.extract(['specialistEducation', 'regionalStudy']).options;
const groundless = (applicant: Applicant) =>
  conditional.filter((factor) => applicant[factor] && !grounds[factor](applicant));

function labelOf(factor: Factor, value: Value): Wording {
  const shown =
    value === 'other' ? say('otherPartner') : say(factor.endsWith('Years') ? 'years' : 'value', { value: `${value}` });
  const line = (language: Language) =>
    fillIn(messages.stated[language], language, { factor: messages[factor][language], value: shown[language] });
  return { en: line('en'), zh: line('zh') };
}

function itemsOf(applicant: Applicant, table: PointsTable): Score['items'] {
  const unscored: Factor[] = groundless(applicant);
  const items: Score['items'] = factorSchema.options.flatMap((factor) => {
    const value = applicant[factor];
    return value === undefined
      ? []
      : {
          factor,
          points: unscored.includes(factor) ? 0 : pointsFor(factor, value, table),
          label: labelOf(factor, value),
        };
  });
  const excess = sum(items.filter(({ factor }) => factor.endsWith('Years'))) - table.workCap;
  if (excess <= 0) return items;
  const afterWork = items.findLastIndex(({ factor }) => factor.endsWith('Years')) + 1;
  return items.toSpliced(afterWork, 0, {
    factor: 'workCap',
    points: -excess,
    label: say('workCap', { cap: table.workCap }),
  });
}

const sum = (items: Score['items']) => items.reduce((total, { points }) => total + points, 0);

/** Age only moves one way, and nobody is advised to leave a partner or marry a citizen. */
function withinReach(factor: Factor, value: Value, applicant: Applicant): boolean {
  const present = applicant[factor];
  if (factor === 'age') return false;
  if (factor === 'partner') return present !== undefined && (value === 'english' || value === 'skilled');
  // `bachelor` also stands for a master's, but only a doctorate shows a research degree.
  if (factor === 'specialistEducation') return applicant.education === 'doctorate';
  return typeof value !== 'number' || value > Number(present ?? 0);
}

function raisesOf(stated: Applicant, table: PointsTable): Score['raises'] {
  // A claim that scored nothing must not swell the gain from a bachelor's degree, which would not make it good.
  const applicant = grounds.specialistEducation(stated) ? stated : { ...stated, specialistEducation: undefined };
  const total = sum(itemsOf(applicant, table));
  const raises = factorSchema.options.flatMap((factor) => {
    const better = rowsOf(factor, table)
      .filter(([value]) => withinReach(factor, value, applicant))
      .map(([value]) => ({ value, gain: sum(itemsOf({ ...applicant, [factor]: value }, table)) - total }))
      .filter(({ gain }) => gain > 0);
    // Years and degrees come one step at a time.
    const steps = factor.endsWith('Years') || factor === 'education' ? better.slice(0, 1) : better;
    return steps.map(({ value, gain }) => ({ factor, gain, label: labelOf(factor, value) }));
  });
  return raises.sort((a, b) => b.gain - a.gain);
}

function verdictOf(age: number | undefined, total: number, table: PointsTable) {
  if (age === undefined) return 'no-age';
  if (!ageFits(age, table)) return 'wrong-age';
  return total >= table.passMark ? 'reaches' : 'short';
}

export function scorePoints(applicant: Applicant, { table, edited }: TableInForce, remarks: Wording[] = []): Score {
  const { passMark, asOf } = table;
  const items = itemsOf(applicant, table);
  const total = sum(items);
  const verdict = verdictOf(applicant.age, total, table);
  const limits = { gap: passMark - total, youngest: youngest(table), oldest: table.ageLimit - 1 };
  return {
    total,
    items,
    eligible: verdict === 'reaches',
    passMark,
    verdict: say(verdict, { total, passMark, ...limits }),
    remarks: [...groundless(applicant).map((factor) => say(`${factor}-needs`)), ...remarks],
    missing: factorSchema.options
      .filter((factor) => applicant[factor] === undefined)
      .map((factor) => ({ factor, label: messages[factor] })),
    raises: verdict === 'wrong-age' ? [] : raisesOf(applicant, table),
    asOf,
    caution: say(edited ? 'caution-edited' : 'caution', { asOf }),
  };
}
