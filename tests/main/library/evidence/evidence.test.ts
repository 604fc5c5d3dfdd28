import { describe, expect, it } from 'vitest';
import { findEvidence } from '../../../../src/main/library/evidence/evidence';
import { linesOf } from '../../../../src/main/library/evidence/lines';
import { kindsWanted, partsOf } from '../../../../src/main/library/evidence/patterns';
import { PERMITS } from '../../../support/asking';
import { scratchFolder, testParts } from '../../../support/desk';

const documents = {
  'permits.md': PERMITS,
  'moorings.md':
    '# Moorings\n\nA mooring costs $90 a month. In winter it is $55. The quay is lit at night.\n\n## Who may anchor\n\nMembers and their guests.\n',
  'kilns.md':
    '# Kilns\n\nThe kiln licence costs $900. However, charities are exempt. However, a late filing doubles it.\n',
  'ferries-2023.md': '# Ferry fares\n\nIn force from 1 May 2023.\n\nA ferry crossing costs $11.\n',
  'ferries-2025.md': '# Ferry fares\n\nIn force from 1 May 2025.\n\nA ferry crossing costs $14.\n',
  'crafts.csv': 'Craft,Guild,Apprentices\nCooper,Barrel Hall,40\nRoper,Hemp House,25\n',
  'guilds.csv': 'Guild,Entrance fee\nBarrel Hall,$310\nHemp House,$175\n',
};

async function library() {
  const parts = testParts();
  await parts.library.import([scratchFolder(documents)], { clientId: null });
  return async (text, more = {}) => {
    const request = {
      text,
      clientId: null,
      breadth: 'fact',
      language: 'en',
      signal: new AbortController().signal,
      ...more,
    };
    const { findings } = await findEvidence(parts, request);
    return findings.map((finding) => finding.text).join('\n');
  };
}

describe('evidence', () => {
  it('is the lines that matter, with their heading and their variant, and no more', async () => {
    const find = await library();
    expect(await find('What does a mooring cost?')).toMatch(
      /^Moorings\nA mooring costs \$90 a month\.\nIn winter it is \$55\.($|\n(?!The quay))/,
    );
    expect(await find('When does an orchard applicant need no sponsor?')).toMatch(
      /applies:\n.*9 hectares;\n.*before\./,
    );
    expect(await find('What does the kiln licence cost?')).toContain('a late filing doubles it');
    expect(await find('Who may anchor?')).toContain('Members and their guests.');
  });

  it('holds the fare in force, and the old one only when it is asked for', async () => {
    const find = await library();
    const now = await find('What does a ferry crossing cost?');
    expect(now).toContain('$14');
    expect(now).not.toContain('$11');
    expect(await find('What did a ferry crossing cost in 2023?')).toContain('$11');
  });

  it('follows a row to a second table', async () => {
    const found = await (await library())('What entrance fee does a roper pay?');
    expect(found).toContain('$175');
    expect(found).not.toContain('$310');
  });

  it('answers both parts of a question, and an elliptical follow-up', async () => {
    const find = await library();
    expect(await find('What does a mooring cost, and how long does the harbour permit last?')).toMatch(
      /\$90[\s\S]*18 months/,
    );
    expect(await find('And the orchard one?', { context: ['How much does the harbour permit cost?'] })).toContain(
      '$215',
    );
  });

  it('is empty for a code, or a subject, that the library lacks', async () => {
    const find = await library();
    for (const question of ['How much does the K-9 permit cost?', 'Who composed the national anthem?'])
      expect(await find(question)).toBe('');
  });

  it('covers both sides of a long question of judgement', async () => {
    const question =
      'My client is a retired welder with two teenagers and little savings. Should she go for the H-4 or the O-7, and what are the trade-offs?';
    expect(await (await library())(question, { breadth: 'topic' })).toMatch(/H-4[\s\S]*O-7|O-7[\s\S]*H-4/);
  });

  it('finds the sentence that matters at the end of a long note', async () => {
    const file = {
      title: 'Client file',
      text: `Note: ${'We spoke of the weather. '.repeat(80)}The retainer is $12,500.`,
    };
    expect(await (await library())('How much is the retainer?', { file })).toContain('The retainer is $12,500.');
  });

  it('takes in a note from the client’s file', async () => {
    const file = { title: 'Client file', text: 'Note: likes tea\n\nDeadline 2027-02-03: medical examination' };
    expect(await (await library())('When is her medical examination?', { file })).toBe(
      'Deadline 2027-02-03: medical examination',
    );
  });
});

describe('reading a question', () => {
  it.each([
    ['How long before it lapses?', 'period'],
    ['保证金是多少钱', 'amount'],
    ['税率是多少', 'percentage'],
    ['How old may she be?', 'age'],
  ])('"%s" wants a %s', (question, kind) => expect(kindsWanted(question)[0]).toBe(kind));

  it('parts two questions, but not a question from its background', () => {
    expect(partsOf('费用是多少，要等多久？')).toEqual(['费用是多少', '要等多久']);
    expect(partsOf('He is 50, how long must he wait?')).toHaveLength(1);
  });
});

it('takes a bare line above a paragraph as its heading, not as a sentence', () => {
  expect(linesOf('Late returns\n\nThe penalty is $40 for each month of delay.')).toMatchObject([
    { under: 'Late returns', start: 14 },
  ]);
});
