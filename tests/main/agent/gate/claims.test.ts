import { describe, expect, it } from 'vitest';
import { compileRules } from '../../../../src/main/agent/gate/context';
import { checkReply } from '../../../../src/main/agent/gate/gate';
import { askingDesk } from '../../../support/asking';
import { briefdesk } from '../../../support/desk';

// These need no entailment model. `tests/live/claims.test.ts` has the cases that do.
const noModel = { entailment: { score: () => Promise.reject(new Error('No model')) } };

function check(reply, sources, { question = '', judges = noModel } = {}) {
  const numbered = sources.map((text, at) => ({ number: at + 1, text }));
  const context = { question, intent: 'DEEP_CONSULTATION', budget: 800, rules: compileRules({}), cite: true };
  return checkReply(reply, { ...context, sources: numbered }, judges);
}
const statuses = ({ claims }) => claims.map(({ status }) => status);

describe('exact comparison', () => {
  it.each([
    ['An applicant must be under 45.', 'An applicant must be over 45.'],
    ['She needs at least 2 years of work.', 'She needs at most 2 years of work.'],
    ['Lodge the appeal 21 days after the hearing.', 'Lodge the appeal 21 days before the hearing.'],
    ['The harbour permit costs $640.', 'The harbour permit costs $460.'],
    ['The officer may ask for a survey of the hull.', 'The officer must ask for a survey of the hull.'],
    ['保险费是每月62澳元。', '保险费是每年62澳元。'],
    ['申请人须至少有2年工作经验。', '申请人须最多有2年工作经验。'],
  ])('holds "%s" against "%s"', async (source, reply) => {
    const gate = await check(`${reply} [1]`, [source]);
    expect(gate.claims).toMatchObject([{ status: 'contradicted', quote: source, source: 1 }]);
    expect(gate.text).toBe(reply);
    expect(gate.checks.at(-1)).toMatchObject({ name: 'claims', status: 'warn', remedy: 'retry' });
  });

  it('does not take the user’s own figure for a source’s', async () => {
    const question = 'Does the harbour permit cost $999?';
    const gate = await check('Yes, the harbour permit costs $999 [1].', ['The harbour permit costs $640.'], {
      question,
    });
    expect([statuses(gate), gate.figures[0].status]).toEqual([['contradicted'], 'unsupported']);
  });

  it('does not give one category another’s figure', async () => {
    const source = 'A stay is 30 months (Category A) or 20 months (Categories B and C).';
    const gate = await check('A Category B stay is 30 months.', [source]);
    expect(gate.figures).toMatchObject([{ text: '30 months', status: 'unsupported' }]);
  });

  it('names the condition that a rule has lost', async () => {
    const source = 'The mooring fee is refunded in full if the boat leaves within 10 days.';
    expect((await check('The mooring fee is refunded in full.', [source])).claims).toMatchObject([
      { status: 'unconfirmed', missing: 'if the boat leaves within 10 days' },
    ]);
  });

  it('holds a figure to the condition of its column', async () => {
    const source = '| Berth | Fee if paid before 1 March | Late fee |\n|---|---|---|\n| Heron | $300 | $450 |';
    const missing = async (reply) => (await check(reply, [source])).claims[0].missing;
    expect(await missing('The fee for the Heron berth is $300.')).toContain('before 1 March');
    expect(await missing('The late fee for the Heron berth is $450.')).toBeUndefined();
  });

  it('does not give one day’s table the figure of another’s', async () => {
    const sources = ['Tally of 3 April 2024\nHerons: 410 birds', 'Tally of 9 May 2024\nHerons: 520 birds'];
    const figureOf = async (reply) => (await check(reply, sources)).figures.at(-1).status;
    expect(await figureOf('The tally of 9 May 2024 had herons at 410 birds.')).toBe('unsupported');
    expect(await figureOf('The tally of 9 May 2024 had herons at 520 birds.')).toBe('supported');
  });

  it.each([
    'Dear Ms Okafor,\n\n## Next steps\n\nI suggest that you apply early. Could you send the survey?',
    '周先生，您好！\n\n[Insert the name of the boat here]',
  ])('finds no claim in a greeting, a heading, a question, advice or a blank: %j', async (reply) => {
    expect((await check(reply, ['The harbour permit costs $640.'])).claims).toEqual([]);
  });

  it.each([
    'Hi Li, the harbour permit costs $460.',
    '您好，港口许可的费用是460元。',
    'I confirm that the harbour permit can be renewed.',
    'Please pay $460 for the harbour permit.',
    'Your documents do not have to be certified.',
    'I think that the harbour permit is free [1].',
  ])('finds the claim in "%s"', async (reply) => {
    expect((await check(reply, ['The harbour permit costs $640.'])).claims).toHaveLength(1);
  });

  it('takes a sentence’s visa from its heading', async () => {
    const gate = await check('## Subclass 482\n\nYou can stay for good.', ['Subclass 189\nYou can stay for good.']);
    expect(statuses(gate)).toEqual(['unconfirmed']);
  });

  it('lets a calculator vouch for its result, and not for the user’s terms', async () => {
    const { ask } = await askingDesk(['The harbour permit costs $999 [1].']);
    const turn = await ask('Is the harbour permit $999 + 10% GST?');
    expect([turn.sources[0].origin, statuses(turn.reply.gate)]).toEqual(['tool', ['contradicted']]);
  });

  it('finds none in a heading that runs into its paragraph', async () => {
    const gate = await check('一、申请费用。港口许可的费用是640元。', ['港口许可的费用是640元。']);
    expect(gate.text).toBe('一、申请费用。港口许可的费用是640元。[1]');
  });

  it('leaves unchecked, and uncited, what only the model could judge', async () => {
    const gate = await check('The permit can be renewed.', ['The permit cannot be renewed.']);
    expect([gate.claims, gate.text]).toMatchObject([
      [{ status: 'unchecked', lacksModel: true }],
      'The permit can be renewed.',
    ]);
  });
});

describe('a chat model’s verdict', () => {
  const entailment = { score: async () => ({ entailment: 0, contradiction: 0 }) };
  const chat = {
    async *stream() {
      yield { type: 'text', text: 'A BACKED 1' };
    },
  };

  it.each([
    ['Holders may prolong the permit.', 'The permit can be prolonged by its holders.', 'backed'],
    [
      'The permit is given at 50 years or under.',
      'The permit is given to pilots of good health who are at least 50 years.',
      'unconfirmed',
    ],
  ])('settles a doubt, but overrules no comparison: %s', async (source, reply, status) => {
    expect(statuses(await check(`${reply} [1]`, [source], { judges: { entailment, chat } }))).toEqual([status]);
  });

  it('stands when the reply is gated again without it', async () => {
    const gated = (more) =>
      check('The permit can be prolonged by its holders. [1]', ['Holders may prolong the permit.'], {
        judges: { entailment, ...more },
      });
    const { claims: earlier } = await gated({ chat });
    expect([statuses(await gated({ earlier })), statuses(await gated({}))]).toEqual([['backed'], ['unconfirmed']]);
  });
});

describe('where the entailment model is unsure', () => {
  /** Gives the scores of the first pattern that a hypothesis matches, and otherwise none. A third part asks words of the premise. */
  const scoring = (...rules) => ({
    judges: {
      entailment: {
        score: async ({ hypothesis, premise }) => ({
          entailment: 0,
          contradiction: 0,
          ...rules.find(([pattern, , needed = '']) => pattern.test(hypothesis) && premise.includes(needed))?.[1],
        }),
      },
    },
  });

  it.each([
    [0.9, 'backed'],
    [0, 'unconfirmed'],
  ])('a permission counts only if its prohibition is spoken against: %d', async (contradiction, status) => {
    const judges = scoring([/must not/, { contradiction }], [/may/, { entailment: 0.3 }]);
    const gate = await check('A pilot may copy the charts.', ['Copies of charts are a matter for pilots.'], judges);
    expect(statuses(gate)).toEqual([status]);
  });

  const lamps = 'The quay has lamps after dark.';

  it('a sentence of several facts is backed only if each is', async () => {
    const reply = 'The quay is lit at night [1]; swimming is banned by the pier [2].';
    const lit = [/^The quay is lit at night\W*$/, { entailment: 0.9 }];
    const both = [lamps, 'Nobody swims by the pier.'];
    expect(statuses(await check(reply, both, scoring(lit, [/^swimming/, { entailment: 0.9 }])))).toEqual(['backed']);
    expect(statuses(await check(reply, both, scoring(lit)))).toEqual(['unconfirmed']);
  });

  it.each([
    ['The north quay needs no permit, but it is lit after dark.', 'The south quay is lit after dark.'],
    ['The north quay needs no permit, but is lit after dark.', 'The south quay is lit after dark.'],
    ['北码头不需要许可证，但可以夜间停泊船只。', '南码头可以夜间停泊船只。'],
    ['Subclass 600 needs no permit; holders work after dark.', 'Subclass 482 holders work after dark.'],
    ['Class B needs no permit; holders work after dark.', 'Class C holders work after dark.'],
  ])('the end of "%s" is not backed by a line on something else', async (reply, other) => {
    const judges = scoring([/^(?:it is|is|holders|可以)/, { entailment: 0.9 }, other]);
    const own = reply.replace(/[,;].*/, '.').replace(/，.*/, '。');
    expect(statuses(await check(reply, [own, other], judges))).toEqual(['unconfirmed']);
  });

  it('"it" is the visa of the sentence before', async () => {
    const sources = ['Subclass 600 needs no sponsor.', 'Subclass 482 leads to residence.'];
    const judges = scoring([/^It leads/, { entailment: 0.9 }, sources[1]]);
    const gate = await check('Subclass 600 needs no sponsor. It leads to residence.', sources, judges);
    expect(statuses(gate)).toEqual(['backed', 'unconfirmed']);
  });

  it('a clause that has lost its condition gives the sentence its reason', async () => {
    const lit = 'The northern quay and its fuel jetty are lit by amber lamps at night';
    const kept = [`${lit}.`, 'Dogs are kept on a lead if the ferry is in port.'];
    const { claims } = await check(`${lit} [1]; dogs are kept on a lead [2].`, kept, scoring());
    expect(claims).toMatchObject([{ status: 'unconfirmed', missing: 'if the ferry is in port', source: 2 }]);
  });
});

describe('a citation', () => {
  const sources = ['A survey is valid for 12 months.', 'The quay is lit at night.'];

  it('is added to a backed sentence, and moved from the wrong source', async () => {
    const gate = await check('A survey is valid for 12 months. [2] The quay is lit at night.', sources);
    expect(gate.text).toBe('A survey is valid for 12 months. [1] The quay is lit at night. [2]');
    expect(gate.addedMarks).toMatchObject([
      { source: 1, insteadOf: [2] },
      { source: 2, insteadOf: [] },
    ]);
  });

  it('is taken from a source that says the opposite, or that lacks the figure', async () => {
    const opposed = await check('The permit can be renewed [1][2].', [
      'The permit can be renewed.',
      'The permit cannot be renewed.',
    ]);
    expect(opposed.text).toBe('The permit can be renewed [1].');
    expect((await check('You may rely on a survey for 12 months [2].', sources)).text).not.toContain('[2]');
  });

  it('is not read into a case’s year or paragraph', async () => {
    const reply = 'See Okafor v Harbourmaster [2019] LHC 12, at paragraph [34].';
    expect((await check(reply, sources)).text).toBe(reply);
  });
});

describe('in a turn', () => {
  const ASK = 'Can the harbour permit be renewed?';

  it('a backed sentence gains its citation', async () => {
    const { ask } = await askingDesk(['The harbour permit costs $640.']);
    expect((await ask('How much does the harbour permit cost?')).text).toBe('The harbour permit costs $640. [1]');
  });

  it('a contradiction earns a second try', async () => {
    const { ask, ollama } = await askingDesk([
      'The harbour permit costs $460. [1]',
      'The harbour permit costs $640. [1]',
    ]);
    const turn = await ask('How much does the harbour permit cost?');
    expect(ollama.chats[1].messages.at(-1).content).toMatch(/\$460[\s\S]*\$640/);
    expect(statuses(turn.reply.gate)).toEqual(['backed']);
  });

  it('a quotation is not checked against itself', async () => {
    expect((await (await askingDesk()).ask(ASK)).reply.gate.claims).toEqual([]);
  });
});

describe('the consultant’s own draft', () => {
  const DRAFT = 'Dear Ms Okafor,\n\nThe harbour permit costs $460 [1]. A decision takes 35 days.';

  it.each([
    [`Check this e-mail:\n${DRAFT}`, []],
    [`${DRAFT}\n\nCan you check this?`, []],
    [`帮我核对一下这封邮件：${DRAFT}`, []],
    [
      'check this',
      [
        { role: 'user', text: DRAFT },
        { role: 'assistant', text: 'Noted.' },
      ],
    ],
  ])('is checked in a conversation, with no chat model: %j', async (message, history) => {
    const { text, reply, sources } = await (await askingDesk()).ask(message, { history });
    const { claims } = reply.gate;
    expect(claims.map(({ start, end, status }) => [text.slice(start, end), status])).toEqual([
      ['The harbour permit costs $460 (1).', 'contradicted'],
      ['A decision takes 35 days.', 'backed'],
    ]);
    expect(sources[claims[0].source - 1].text).toContain('$640');
  });

  it('is not looked for in a question that only begins alike', async () => {
    const turn = await (await askingDesk()).ask('Check this permit’s fee: the harbour permit');
    expect(turn.reply.voice).toBe('quotation');
  });

  it('is backed by no superseded source, and by no other client’s file', async () => {
    const { desk, clientId } = await askingDesk(undefined, { client: 'Sample Client' });
    const add = (title, text, owner = null) => desk.library.addText({ title, text, clientId: owner });
    await add('fares 2023', '# Fares\n\nIn force from 1 May 2023.\n\nA ferry crossing costs $11.');
    await add('fares 2025', '# Fares\n\nIn force from 1 May 2025.\n\nA ferry crossing costs $14.');
    await add('survey', 'The hull survey found 3 cracks.', clientId);
    const text = 'A ferry crossing costs $11. The hull survey found 3 cracks.';
    expect((await desk.checks.draft({ text, clientId })).claims).toMatchObject([
      { status: 'contradicted', quote: 'A ferry crossing costs $14.', effectiveFrom: '2025-05-01' },
      { status: 'backed' },
    ]);
    expect((await desk.checks.draft({ text, clientId: null })).claims[1].status).toBe('unconfirmed');
  });

  it('is checked on the command line, and refused past the limit', async () => {
    const { folder } = await askingDesk();
    const { stdout } = await briefdesk(['check', '--json', '--data', folder], { input: DRAFT });
    expect(JSON.parse(stdout).claims).toMatchObject([
      { status: 'contradicted', document: 'permits' },
      { status: 'backed' },
    ]);
    const long = await briefdesk(['check', '--data', folder], { input: 'Word. '.repeat(100_000) });
    expect([long.status, long.stderr]).toEqual([1, expect.stringContaining('Check it in parts')]);
  });
});
