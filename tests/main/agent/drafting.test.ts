import { describe, expect, it } from 'vitest';
import { askingDesk } from '../../support/asking';

const COST = 'How much does the harbour permit cost?';

describe('a good reply is left whole', () => {
  it('when it puts its marks first', async () => {
    const { ask, ollama } = await askingDesk(['It costs $640. [1]']);
    const [firstWord] = (await ask(COST)).sources[0].text.split(' ');
    for (const draft of [`[1] ${firstWord} cost $640 here.`, '[1] It costs $640.\n[1] It lasts 18 months.']) {
      ollama.say([{ text: [...draft] }]);
      expect((await ask(COST)).reply.voice).toBe('model');
    }
  });

  it('when a name after an initial begins like a sentence', async () => {
    const { ask } = await askingDesk([{ text: ['The harbour permit costs $640, says J.', ' The', 'odora Lind.'] }]);
    expect((await ask(COST)).text).toContain('says J. Theodora Lind.');
  });

  it('when it only sounds like a claim, a loop, an echo or a decline', async () => {
    const { ask, ollama } = await askingDesk(['unused']);
    for (const [question, reply, kept] of [
      [
        'Work out the harbour and orchard permit fees',
        'I added the two fees, $640 [1] and $215 [2], which gives $855.',
        '$855',
      ],
      [
        'Work out when the orchard permit decision is due',
        'The application was lodged, and the deadline is set at 35 days.',
        '35 days',
      ],
      ['帮我算一下递交 orchard permit 申请的截止日期', '客户已经预约了体检，决定需要35天。', /^客户/],
      [
        'Set the harbour permit against the orchard permit',
        'Harbour:\n- Apply online.\n- No interview.\nOrchard:\n- Apply online.\n- No interview.\n- It costs $215.',
        '$215',
      ],
      ['列出 harbour permit 的要点', '费用：$640。[1]\n资料：护照和照片。\n注意：61岁以后不能续签。[1]', '61岁'],
      [
        'List the harbour permit fee and refunds',
        'The sources do not mention refunds, but the harbour permit costs $640 [1].',
        '$640',
      ],
    ]) {
      ollama.say([reply]);
      expect((await ask(question, { intent: 'ACTION_NEEDED' })).text).toMatch(kept);
    }
  });
});

describe('a poor reply', () => {
  it('loses a false "saved", the word for declining, and half a figure', async () => {
    const { ask, ollama } = await askingDesk(['I have saved the note to her file.']);
    expect((await ask('Write a note in her file that she likes orchards', { intent: 'ACTION_NEEDED' })).text).toBe(
      'Nothing has been saved.',
    );
    ollama.say(['NOT_FOUND']);
    expect((await ask('Email the fee schedule to Mr Okafor', { intent: 'ACTION_NEEDED' })).text).toMatch(
      /^Briefdesk cannot[^\n]*$/,
    );
    ollama.say(['The harbour permit costs $640 [1]. NOT_FOUND']);
    expect((await ask(COST)).text).toBe('The harbour permit costs $640 [1].');
    ollama.say([{ text: ['The harbour permit costs $64'], broken: 'unfinished' }]);
    expect((await ask(COST)).text).not.toContain('$64');
  });

  it('gives way to a quotation when it only imitates a tool’s result', async () => {
    const { ask } = await askingDesk(['<tool_response>\nThe permit costs $7.\n</tool_response>']);
    const { text, reply } = await ask(COST);
    expect([reply.voice, text]).toEqual(['quotation', expect.stringContaining('$640')]);
  });

  it.each([
    ['its title', (title) => [`[1] ${title.slice(0, 6)}`, `${title.slice(6)}\n`, 'It costs $460.']],
    ['a list of marks', () => ['[1] $460\n', '[2] $215\n', 'NOT_FOUND']],
  ])('gives way to a quotation as soon as it copies its sources, by %s', async (_, copyOf) => {
    const { ask, ollama } = await askingDesk(['It costs $640. [1]']);
    const [title] = (await ask(COST)).sources[0].text.split('\n');
    ollama.say([{ text: copyOf(title) }]);
    const { text, reply, steps } = await ask(COST);
    expect([reply.voice, text]).toEqual(['quotation', expect.stringContaining('$640')]);
    expect(text).not.toContain('$460');
    const rounds = steps.filter(({ kind }) => kind === 'model');
    expect(rounds.map(({ output }) => output).join()).not.toMatch(/costs|NOT_FOUND/);
  });

  it('still has its tokens and times in the trace when it is stopped', async () => {
    const { ask } = await askingDesk([{ text: Array(30).fill('The harbour permit costs $640. [1] ') }]);
    const { usage, input, output } = (await ask(COST)).steps.find(({ kind }) => kind === 'model');
    expect(usage).toMatchObject({ estimated: true, readMs: expect.any(Number), writeMs: expect.any(Number) });
    expect(usage.inputTokens / usage.outputTokens).toBeCloseTo(input.length / output.length, 0);
  });

  it('is stopped when it never ends a sentence', async () => {
    const { ask } = await askingDesk([{ text: Array(5000).fill('and the harbour '), hang: 'after-text' }]);
    const { reply, ending } = await ask(COST);
    expect([ending.cut, reply.draft.length < 4000]).toEqual([true, true]);
  });

  it('is stopped when it goes round in circles', async () => {
    const { ask } = await askingDesk([{ text: Array(30).fill('The harbour permit costs $640. [1] ') }]);
    const { text, reply, ending } = await ask(COST);
    expect([text, reply.draft.match(/640/g).length, ending.cut]).toEqual([
      'The harbour permit costs $640. [1]',
      3,
      true,
    ]);
  });

  it('keeps a tool’s caution when its stream breaks', async () => {
    const score = { calls: [{ name: 'score_points', arguments: { age: 30 } }] };
    const { ask } = await askingDesk([
      score,
      { text: ['She scores 30 points. [1] ', 'To raise it she'], broken: 'unfinished' },
    ]);
    const { text, reply } = await ask('Score her points, aged 30', { intent: 'ACTION_NEEDED' });
    expect(reply.cautions).toHaveLength(1);
    expect(text).toContain(reply.cautions[0]);
  });
});
