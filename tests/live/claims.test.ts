import { expect, test } from 'vitest';
import { compileRules } from '../../src/main/agent/gate/context';
import { checkReply } from '../../src/main/agent/gate/gate';
import { askingDesk } from '../support/asking';
import { testParts } from '../support/desk';

function check(reply, given, question = '', parts = testParts()) {
  const sources = given.map((one, at) => ({ number: at + 1, ...(typeof one === 'string' ? { text: one } : one) }));
  const context = { question, intent: 'DEEP_CONSULTATION', budget: 800, rules: compileRules({}), cite: true, sources };
  return checkReply(reply, context, parts);
}

test('the real entailment model backs a rewording and no reversal, within a language and across two', async () => {
  const parts = testParts();
  for (const [source, reply, wanted] of [
    ['The permit cannot be renewed.', 'The permit can be renewed.', /contradicted/],
    ['The permit cannot be renewed.', 'Renewing the permit is not possible.', /backed/],
    ['The permit cannot be renewed.', '该许可不能续期。', /backed/],
    ['The permit cannot be renewed.', '该许可可以续期。', /contradicted|unconfirmed/],
    ['持证人不得将泊位转租他人。', 'A holder may sublet the berth.', /contradicted|unconfirmed/],
    ['You must report a new address within 28 days.', '您可以在28天内申请案情复审。', /contradicted|unconfirmed/],
    [
      'A pilot has to be aged 50 years or under on the day of the test.',
      'To sit the test you must be at least 50 years old.',
      /contradicted/,
    ],
    ['Fares › Bringing a dog\nYou cannot bring a dog on board.', '乘客可以带狗上船。', /contradicted|unconfirmed/],
    ['The quay is lit at night.', 'Dogs are welcome on the ferry.', /unconfirmed/],
  ]) {
    const gate = await check(reply, [source], '', parts);
    expect.soft(gate.claims[0].status, reply).toMatch(wanted);
    expect.soft(gate.text.includes('[1]'), reply).toBe(gate.claims[0].status === 'backed');
  }
});

test('each clause keeps the mark of its own source, and loses that of another', async () => {
  const sources = ['The quay is lit at night.', 'Dogs must be on a lead.', 'Fuel is sold on Mondays.'];
  const { text } = await check('The quay is lit at night [1], and dogs must be on a lead [2][3].', sources);
  expect(text).toBe('The quay is lit at night [1], and dogs must be on a lead [2].');
});

test('a figure under a bare heading is backed, though a line with no figure has more of the words', async () => {
  const cost = 'Winter berth permit (WBP) › Overview › Cost\nAUD170.00';
  const paying =
    'Winter berth permit (WBP) › How to apply\nPay the WBP application fee in Australian dollars when you apply.';
  for (const document of ['permit', 'guide']) {
    const { claims } = await check('WBP的申请费是170澳元。', [
      { text: cost, document: 'permit' },
      { text: paying, document },
    ]);
    expect.soft(claims, document).toMatchObject([{ status: 'backed', source: 1, quote: 'AUD170.00' }]);
  }
});

test('old and new figures back a statement of what changed, and not one of what holds today', async () => {
  const sources = [
    { text: 'A ferry crossing costs $14.', effectiveFrom: '2025-05-01' },
    { text: 'A ferry crossing costs $11.', effectiveFrom: '2023-05-01', standing: 'superseded' },
  ];
  const question = 'What changed in the ferry fares?';
  const statusOf = async (reply) => (await check(reply, sources, question)).claims[0].status;
  expect(await statusOf('A ferry crossing costs $14 [1], up from $11 [2].')).toBe('backed');
  expect(await statusOf('A ferry crossing costs $11 [2].')).not.toBe('backed');
});

test('a total is backed by its working, and gains no citation', async () => {
  const { ask } = await askingDesk([
    'Together they cost $855. The harbour permit costs $640 and the orchard permit $215.',
  ]);
  const { text, reply } = await ask('What do the harbour permit and the orchard permit cost together?');
  expect([text, reply.gate.claims[0].status]).toEqual([
    expect.stringMatching(/^Together they cost \$855\. The/),
    'backed',
  ]);
});

test('a right total does not back the words around it', async () => {
  const { ask } = await askingDesk(['$640 plus $215 is $855, all refunded on refusal.']);
  const { reply } = await ask('What do the harbour permit and the orchard permit cost together?');
  expect(reply.gate.claims[0].status).not.toBe('backed');
});

test('a reply that reverses its source is tried again, and one that invents is marked and loses its citation', async () => {
  const { ask, ollama } = await askingDesk([
    'The harbour permit can be renewed after the age of 61. [1]',
    'After the age of 61, the harbour permit cannot be renewed. [1]',
  ]);
  const question = 'Can the harbour permit be renewed after 61?';
  const mended = await ask(question);
  expect([mended.text, mended.reply.gate.claims]).toMatchObject([
    expect.stringMatching(/cannot.*\[1\]/),
    [{ status: 'backed' }],
  ]);

  ollama.say(['The harbour permit costs $640. [1] It includes free parking at the marina. [1]']);
  const { text, reply } = await ask('How much does the harbour permit cost?');
  expect(reply.gate.claims.map(({ status }) => status)).toEqual(['backed', 'unconfirmed']);
  expect(text).toBe('The harbour permit costs $640. [1] It includes free parking at the marina.');
});
