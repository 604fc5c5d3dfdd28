import { typedApplicantSchema } from '@shared/applicant';
import { pointsChoices } from '@shared/points';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scorePoints } from '../../../src/main/clients/points/score';
import { tableInForce } from '../../../src/main/clients/points/table';
import { testDesk, testParts } from '../../support/desk';

const scorer = () => {
  const table = tableInForce(testParts().database);
  return (facts) => scorePoints(typedApplicantSchema.parse(facts), table);
};

describe('the points test', () => {
  it('puts no age, and no length of work, in the wrong band', () => {
    const score = scorer();
    const totals = (factor, values) => values.map((value) => score({ [factor]: value }).total);
    expect(totals('age', [17.9, 18, 24.9, 25, 32.9, 33, 39, 40, 44.9, 45])).toEqual([
      0, 25, 25, 30, 30, 25, 25, 15, 15, 0,
    ]);
    expect(totals('overseasYears', [2.99, 3, 5, 7.9, 8, 20])).toEqual([0, 5, 10, 10, 15, 15]);
    expect(totals('australianYears', [0, 1, 3, 5, 8])).toEqual([0, 5, 10, 15, 20]);
  });

  it('never calls someone eligible whose age is unknown or outside the limits', () => {
    const score = scorer();
    const strong = { visa: 491, english: 'superior', education: 'PhD', australianYears: 8 };
    expect(score(strong)).toMatchObject({ total: 75, eligible: false });
    expect(score(strong).missing.map(({ factor }) => factor)).toContain('age');
    expect(score({ ...strong, age: 45 })).toMatchObject({ eligible: false, raises: [] });
    expect(score({ ...strong, age: 44 }).eligible).toBe(true);
  });

  it('offers no gain from work once work is at its cap', () => {
    const { total, raises } = scorer()({ age: 28, overseasYears: 8, australianYears: 3, english: 'proficient' });
    expect(total).toBe(60);
    expect(raises.filter(({ factor }) => factor.endsWith('Years'))).toEqual([]);
    expect(raises.find(({ factor }) => factor === 'english')).toMatchObject({ gain: 10 });
  });

  it('gives nothing for regional study or specialist education without what each needs, and offers neither alone', () => {
    const score = scorer();
    const base = { age: 30, english: 'proficient', education: 'diploma', partner: 'single' };
    const claimed = score({ ...base, specialistEducation: true, regionalStudy: true });
    expect(claimed).toMatchObject({ total: 60, eligible: false, remarks: [{}, {}] });
    const offered = (facts) => score(facts).raises.map(({ factor }) => factor);
    expect(offered(base).filter((factor) => /specialist|regional/.test(factor))).toEqual([]);
    expect(offered({ ...base, education: 'bachelor' })).not.toContain('specialistEducation');
    expect(claimed.raises.find(({ factor }) => factor === 'education').gain).toBe(5);
    expect(offered({ ...base, education: 'PhD', australianStudy: true })).toEqual(
      expect.arrayContaining(['specialistEducation', 'regionalStudy']),
    );
  });

  it('takes the level that a profile states beside a score, and points out an age that disagrees', async () => {
    const { clients } = testDesk().desk;
    const { id: clientId } = await clients.open({ name: 'Made Up' });
    const fact = (field, value) => clients.save({ clientId, write: { kind: 'fact', field, value } });
    const score = (applicant = {}) => clients.scorePoints({ applicant, clientId });
    for (const [english, total, remarks] of [
      ['Superior (PTE 79)', 20, 0],
      ['雅思4个7，熟练', 10, 0],
      ['Proficient English, aiming for superior', 10, 0],
      ['PTE 79', 0, 1],
      ['not yet superior', 0, 1],
    ]) {
      await fact('english', english);
      expect(await score(), english).toMatchObject({ total, remarks: { length: remarks } });
    }

    await fact('birthDate', `${new Date().getFullYear() - 41}-01-01`);
    await fact('age', '31');
    expect((await clients.file({ clientId })).ageConflict.en).toMatch(/says 31.*gives 41/);
    expect((await score({ age: 30, english: 'competent' })).remarks).toMatchObject([
      { en: expect.stringMatching(/30.*41/) },
    ]);
  });

  it('always itemises to the total, with the date and the caution in both languages', () => {
    const score = scorer();
    const choices = Object.entries(pointsChoices).map(([factor, { options }]) => [factor, fc.constantFrom(...options)]);
    const numbers = { age: fc.nat(60), overseasYears: fc.nat(10), australianYears: fc.nat(10) };
    fc.assert(
      fc.property(fc.record({ ...Object.fromEntries(choices), ...numbers }, { requiredKeys: [] }), (facts) => {
        const { total, items, missing, caution, asOf } = score(facts);
        expect(items.reduce((sum, { points }) => sum + points, 0)).toBe(total);
        expect(missing).toHaveLength(12 - Object.keys(facts).length);
        for (const text of [caution.en, caution.zh]) expect(text).toContain(asOf);
      }),
    );
  });

  it('reads facts as people write them, but converts no test score', () => {
    const typed = { Visa: 'subclass 190', age: '３１', overseas_years: '5 years', education: "Master's degree" };
    expect(
      typedApplicantSchema.parse({ ...typed, partner: 'Permanent resident', regionalStudy: 'no', english: null }),
    ).toEqual({
      visa: '190',
      age: 31,
      overseasYears: 5,
      education: 'bachelor',
      partner: 'citizen',
      regionalStudy: false,
    });
    for (const bad of [{ english: 'IELTS 8' }, { age: -1 }, { visa: '482' }, { regionalStudy: 'maybe' }, { age: true }])
      expect(typedApplicantSchema.safeParse(bad).success).toBe(false);
  });

  it('scores with the practice’s edited table until it is reset, and only in the migration pack', async () => {
    const { clients, settings } = testDesk().desk;
    const score = () => clients.scorePoints({ applicant: { age: 30 } });
    const { table } = await clients.pointsTable();
    await clients.setPointsTable({ table: { ...table, asOf: '2031-07-01', passMark: 30 } });
    expect(await score()).toMatchObject({ eligible: true, asOf: '2031-07-01' });
    const unordered = { ...table, bands: { ...table.bands, age: table.bands.age.toReversed() } };
    await expect(clients.setPointsTable({ table: unordered })).rejects.toThrow('must start after');
    await clients.setPointsTable({ table: null });
    expect((await score()).eligible).toBe(false);
    await settings.update({ pack: 'general' });
    await expect(score()).rejects.toMatchObject({ code: 'not-in-pack' });
  });
});
