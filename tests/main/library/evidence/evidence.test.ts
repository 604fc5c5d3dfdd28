import { describe, expect, it } from 'vitest';
import { hasFigure, hasName } from '../../../../src/main/library/evidence/answer-kinds';
import { findEvidence } from '../../../../src/main/library/evidence/evidence';
import { linesOf } from '../../../../src/main/library/evidence/lines';
import { kindsWanted, matterTestFor, partsOf } from '../../../../src/main/library/evidence/patterns';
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
  'inks.csv': 'Trade,Examiner\nEngraver,Plate Office (PLO)\nBinder,Thread Bureau (THB)\n',
  'examiners.md': '# Examiners\n\n## Charges\n\nThe PLO charges $415.\n\nThe THB charges $260.\n',
  'passes.md':
    '# Passes\n\n| Pass | Code |\n|---|---|\n| Glacier pass | GL-6 |\n| Desert pass | DS-2 |\n\n## Glacier pass\n\nThe holder must carry 3 ropes.\n\n## Desert pass\n\nThe holder must carry 8 flasks.\n',
  'beacons.md': '# Beacons\n\nAn unlit beacon attracts a penalty of $75.\n',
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

  it('follows a row to a sentence that has only the initials of its body', async () => {
    const found = await (await library())('What does an engraver’s examiner charge?');
    expect(found).toMatch(/Engraver[\s\S]*\$415/);
  });

  it('follows no row away from a line that answers', async () => {
    const found = await (await library())('How much is the harbour permit for an engraver?');
    expect(found).toContain('$640');
  });

  it('does not ask of a question’s second part what the first wanted', async () => {
    const found = await (await library())('What does a mooring cost, and who may anchor?');
    expect(found).toMatch(/\$90[\s\S]*Members and their guests/);
  });

  it('knows a section by the code that a table gives it', async () => {
    expect(await (await library())('How many ropes must a GL-6 holder carry?')).toContain('3 ropes');
  });

  it('takes an everyday word for the trade’s own', async () => {
    expect(await (await library())('What is the fine?')).toContain('$75');
  });

  it('is empty for a matter on which a known subject’s lines are silent', async () => {
    const find = await library();
    for (const question of ['What is the deposit for a mooring?', 'How much is the refund on a kiln licence?'])
      expect(await find(question)).toBe('');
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
    ['How many hours may he work?', 'hour'],
    ['In which year did it open?', 'date'],
    ['通过率是多少', 'percentage'],
    ['Who is exempt from the age limit?', undefined],
  ])('"%s" wants a %s', (question, kind) => expect(kindsWanted(question)?.[0]).toBe(kind));

  it('parts two questions, but not a question from its background', () => {
    expect(partsOf('费用是多少，要等多久？')).toEqual(['费用是多少', '要等多久']);
    expect(partsOf('He is 50, how long must he wait?')).toHaveLength(1);
  });
});

describe('reading a line', () => {
  it.each([
    ['How many witnesses?', 'It needs three witnesses.', true],
    ['How many witnesses?', 'There is one way to do it.', false],
    ['How many places?', 'The salary must be ZK 68,400.', false],
    ['How many places?', 'Notice of 2026 on places', false],
    ['How many places?', 'There are 1500 places.', true],
    ['How many pupils?', 'School: Alder | Tuition fee: 9100', false],
    ['How many places?', 'Trade: Cooper | Places this year: 290', true],
    ['How much is it?', 'Service: Audit | First year: 3900', true],
    ['How many minutes is the test?', 'A result is valid for 21 months.', false],
    ['How many hours may he work?', 'He may work 20 hours a week.', true],
    ['In which year did it open?', 'It stays open for 4 years.', false],
    ['In which year did it open?', 'It opened in 1894.', true],
    ['When does it lapse?', 'It lapses if the job ends.', true],
  ])('for "%s", "%s" has the figure: %s', (question, line, has) =>
    expect(hasFigure(line, '', kindsWanted(question))).toBe(has),
  );

  it.each([
    ['Who runs the Quay Trust?', 'The Quay Trust is run by the Pilots Guild.', true],
    ['Who runs the Quay Trust?', 'The work of the Quay Trust is seasonal.', false],
    ['押金存到哪里？', '押金存入海港银行。', true],
    ['押金存到哪里？', '押金不计利息。', false],
  ])('for "%s", "%s" has a name: %s', (question, line, has) => expect(hasName(line, question)).toBe(has));

  it.each([
    ['How long does it take to process?', 'The licence lasts 5 years.', false],
    ['How long does it take to process?', '审理时间约为6周。', true],
    ['体检费多少钱？', 'The application charge is $90.', false],
    ['What is the deposit, and what is the penalty?', 'The bond is $90.', true],
    ['What is the penalty on the deposit?', 'The bond is $90.', false],
    ['What is the government fee?', 'The permit costs $640.', true],
    ['What is the government fee?', 'We charge $3,000 for the application.', false],
    ['我们客户签证费多少？', '签证费为640元。', true],
    ['Her husband stays at home. What is the fee?', 'The permit is $640.', true],
    ['Is it fine to work?', 'A holder may work.', true],
    ['Is the quay lit?', 'The bond is $90.', true],
  ])('for "%s", "%s" is on the matter: %s', (question, line, is) => expect(matterTestFor(question)(line)).toBe(is));
});

it('takes a bare line above a paragraph as its heading, not as a sentence', () => {
  expect(linesOf('Late returns\n\nThe penalty is $40 for each month of delay.')).toMatchObject([
    { under: 'Late returns', start: 14 },
  ]);
});
