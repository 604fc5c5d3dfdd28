import { describe, expect, it } from 'vitest';
import { askingDesk, stepsOf } from '../../support/asking';

const COMPARE = 'Should my client take the harbour permit or the orchard permit?';
const COST = 'How much does the harbour permit cost?';
const deep = { intent: 'DEEP_CONSULTATION' };
const sum = (expression) => ({ name: 'calculate', arguments: { expression } });
const ANSWER = 'The orchard permit is cheaper for your client than the harbour permit.';

describe('the tool loop', () => {
  it('traces thought, call and observation, and keeps the thought out of the reply', async () => {
    const { ask } = await askingDesk([
      { text: 'I should subtract.', calls: [sum('640 - 215')] },
      `${ANSWER} The gap is $425.`,
    ]);
    const turn = await ask('Which costs less, the harbour permit or the orchard permit, and by how much?', deep);
    expect(stepsOf(turn, 'model')[0].thought).toBe('I should subtract.');
    expect(stepsOf(turn, 'tool')[0]).toMatchObject({ name: 'calculate', output: expect.stringContaining('425') });
    expect(turn.text).not.toContain('subtract');
    expect(turn.figures.map(({ status }) => status)).not.toContain('unsupported');
  });

  it('does a written sum before the model is asked', async () => {
    const { ask, ollama } = await askingDesk([ANSWER]);
    const turn = await ask(
      'Is the 190 visa or the 491 visa better, if she lodges on 2027-03-01 and can pay 1,200 + 350?',
      deep,
    );
    expect(stepsOf(turn, 'tool').map(({ input }) => JSON.parse(input))).toEqual([{ expression: '1,200 + 350' }]);
    expect(ollama.chats[0].messages.at(-1).content).toContain('1,550');
  });

  it('answers from what it has after ten rounds', async () => {
    const { ask } = await askingDesk((body, earlier) =>
      /No more tools/.test(body.messages.at(-1).content) ? ANSWER : { calls: [sum(`640 + ${earlier}`)] },
    );
    const turn = await ask(COMPARE, deep);
    expect(stepsOf(turn, 'tool')).toHaveLength(10);
    expect(turn.text).toContain('orchard permit is cheaper');
  });

  it('turns an unknown tool, bad arguments and a repeated call into observations', async () => {
    const calls = [
      { name: 'send_fax' },
      { name: 'calculate', arguments: { nonsense: true } },
      sum('640 + 215'),
      sum('640  +215'),
    ];
    const { ask } = await askingDesk([{ calls }, ANSWER]);
    const turn = await ask(COMPARE, deep);
    expect(stepsOf(turn, 'tool').map(({ output }) => output)).toEqual([
      expect.stringContaining('no tool named send_fax'),
      expect.stringContaining('not valid'),
      expect.stringContaining('855'),
      expect.stringContaining('already made this call'),
    ]);
    expect(turn.ending.outcome).toBe('answered');
  });

  it('grounds a model that has no tools', async () => {
    const { ask, ollama } = await askingDesk([ANSWER], { models: { plain: { capabilities: ['completion'] } } });
    const turn = await ask(COMPARE, deep);
    expect(ollama.chats[0].messages.at(-1).content).toMatch(/\$640[\s\S]*\$215|\$215[\s\S]*\$640/);
    expect(turn.ending.outcome).toBe('answered');
  });

  it('fits a long history to the context, and says what it left out', async () => {
    const { ask, ollama } = await askingDesk(['It costs $640. [1]']);
    const history = Array.from({ length: 200 }, (_, i) => ({
      role: i % 2 ? 'assistant' : 'user',
      text: `Message ${i}. ${'Some words. '.repeat(30)}`,
    }));
    const turn = await ask(COST, { history, intent: 'SIMPLE_QUERY' });
    const sent = ollama.chats[0].messages.slice(1, -1);
    expect(sent.at(-1).content).toContain('Message 199.');
    expect(sent[0].role).toBe('user');
    expect(stepsOf(turn, 'context')[0].note.en).toContain(`oldest ${100 - sent.length / 2} exchanges`);
  });
});

describe('self-evaluation', () => {
  it('gives the model the gate’s finding and tools, shows the better draft and traces both', async () => {
    const { ask, ollama } = await askingDesk([
      'The harbour permit costs $460. [1]',
      'The harbour permit costs $640. [1]',
    ]);
    const turn = await ask(COST);
    expect(ollama.chats[1].messages.at(-1).content).toContain('$460');
    expect(ollama.chats[1].tools.map((tool) => tool.function.name)).toContain('work_out_date');
    expect(turn.text).toContain('$640');
    expect(stepsOf(turn, 'gate').map(({ input }) => input.match(/\$\d+/)[0])).toEqual(['$460', '$640']);
  });

  it('tries only once more, and keeps the first draft, marked, when the second is no better', async () => {
    const { ask, ollama } = await askingDesk([
      'The harbour permit costs $460. [1]',
      'The harbour permit costs $470 or $480. [1]',
    ]);
    const turn = await ask(COST);
    expect(ollama.chats).toHaveLength(2);
    expect(turn.figures).toMatchObject([{ text: '$460', status: 'unsupported' }]);
  });

  it('keeps the first draft when the second try fails', async () => {
    const { ask } = await askingDesk(['The harbour permit costs $460. [1]', { status: 500, error: 'out of memory' }]);
    const turn = await ask(COST);
    expect([turn.ending.outcome, stepsOf(turn, 'retry')[0].failed]).toEqual(['answered', true]);
  });
});
