import { describe, expect, it } from 'vitest';
import { askingDesk, stepsOf } from '../../support/asking';

const COST = 'How much does the harbour permit cost?';
const COST_IN_CHINESE = 'harbour permit 的费用是多少？';
const small = (vocabulary = undefined) => ({ models: { tiny: { parameters: 1.7e9, vocabulary } } });
const warnings = (turn) => turn.reply.gate.checks.filter(({ status }) => status === 'warn');

const characters = Array.from({ length: 400 }, (_, at) => String.fromCodePoint(0x4e00 + 37 * at));
/** As GPT-2's tokenizer writes bytes: those that do not print are moved up past U+0100. */
const asBytes = (text) =>
  String.fromCodePoint(
    ...[...Buffer.from(text)].map((byte) => (byte === 0xad ? 0x143 : byte <= 0xa0 ? byte + 0xa2 : byte)),
  );
const ENGLISH = [...Array(4000).fill('the'), 'Ġpermit', 'Ã©', ...characters.slice(0, 80).map(asBytes)];

describe('a model that was not taught Chinese', () => {
  it('is not asked in Chinese: the library is quoted, and the trace gives the way out', async () => {
    const { ask, ollama } = await askingDesk(['费用是每周640。'], small(ENGLISH));
    const turn = await ask(COST_IN_CHINESE);
    expect([turn.reply.voice, ollama.chats.length]).toEqual(['quotation', 0]);
    expect(turn.text).toContain('640');
    expect(stepsOf(turn, 'context')[0].note.en).toContain('choose a recommended model');
    expect((await ask('你好')).reply.voice).toBe('notice');
  });

  it('leaves a case unweighed, with a warning that says why', async () => {
    const { ask } = await askingDesk(['unused'], small(ENGLISH));
    const turn = await ask('客户应该申请 harbour permit 还是 orchard permit？请比较两者的利弊。');
    expect(warnings(turn).map(({ detail }) => detail.en)).toContainEqual(expect.stringContaining('barely knows'));
  });

  it('gives way when a second source is in Chinese', async () => {
    const { ask, desk } = await askingDesk(
      ['The harbour permit costs $640. [1] F-9 is 90 a week. [2]'],
      small(ENGLISH),
    );
    await desk.library.addText({ title: '渡船', text: '渡船执照（F-9）的费用为90元。', clientId: null });
    const turn = await ask('How much is the harbour permit? And what is the fee for F-9?', { intent: 'SIMPLE_QUERY' });
    expect([turn.reply.voice, turn.text]).toEqual(['quotation', expect.stringContaining('90元')]);
    expect(stepsOf(turn, 'context')[0].note.en).toContain('barely knows Chinese');
  });

  it('is found out in the next turn, if its vocabulary could not be read in this one', async () => {
    const options = small('garbled');
    const { ask } = await askingDesk(['harbour permit 的费用是$640。[1]'], options);
    expect((await ask(COST_IN_CHINESE)).reply.voice).toBe('model');
    options.models.tiny.vocabulary = ENGLISH;
    expect((await ask(COST_IN_CHINESE)).reply.voice).toBe('quotation');
  });

  it('is not given a Chinese source, but still answers English from English', async () => {
    const { ask, desk } = await askingDesk(['It costs $640. [1]'], small(ENGLISH));
    await desk.library.addText({ title: '渡船', text: '渡船执照（F-9）的费用为90元。', clientId: null });
    expect((await ask(COST)).reply.voice).toBe('model');
    const turn = await ask('What is the fee for the F-9 ferry licence?');
    expect([turn.reply.voice, turn.text]).toEqual(['quotation', expect.stringContaining('90元')]);
  });

  it.each([
    ['written as characters', small(characters)],
    ['written as bytes', small(characters.map(asBytes))],
    ['not shown', small()],
    ['garbled', small('garbled')],
    ['that of a large model', { models: { large: { parameters: 8e9, vocabulary: ENGLISH } } }],
  ])('is told from one whose vocabulary is %s', async (_, options) => {
    const { ask } = await askingDesk(['harbour permit 的费用是$640。[1]'], options);
    expect((await ask(COST_IN_CHINESE)).reply.voice).toBe('model');
  });
});

describe('a small model', () => {
  const sum = (expression) => ({ calls: [{ name: 'calculate', arguments: { expression } }] });

  it('gives way to a quotation when the gate does not back its draft, which is never shown', async () => {
    const { ask, events, ollama } = await askingDesk(
      ['It costs $460. [1] It lasts 18 months. [1] It is a permit.'],
      small(),
    );
    const turn = await ask(COST);
    expect([turn.reply.voice, turn.text, ollama.chats.length]).toEqual([
      'quotation',
      expect.stringContaining('$640'),
      1,
    ]);
    expect(stepsOf(turn, 'context')[0].input).toContain('$460');
    expect(events('text')).toEqual([]);
  });

  it('ends in a quotation, with a warning, when it sees no answer or writes nothing', async () => {
    for (const reply of ['NOT_FOUND', '']) {
      const turn = await (await askingDesk([reply], small())).ask(COST, { intent: 'DEEP_CONSULTATION' });
      expect([turn.ending.outcome, turn.text, warnings(turn).length]).toEqual([
        'answered',
        expect.stringContaining('$640'),
        1,
      ]);
    }
  });

  it('is not asked when nothing was found', async () => {
    const { ask, ollama } = await askingDesk(['Lisbon.'], small());
    expect([
      (await ask('What is the capital of Portugal?', { intent: 'SIMPLE_QUERY' })).ending.outcome,
      ollama.chats,
    ]).toEqual(['not-found', []]);
  });

  it('weighs a case in one call with no tools, and does a task in three rounds of a few', async () => {
    const { ask, ollama } = await askingDesk(['It costs $640. [1]'], small());
    await ask(COST, { intent: 'DEEP_CONSULTATION' });
    expect(ollama.chats.map(({ tools = [], options }) => [tools, options.num_predict])).toEqual([[[], 140]]);
    ollama.say([1, 2, 3, 4].map((more) => sum(`640+${more}`)));
    expect(stepsOf(await ask(COST, { intent: 'ACTION_NEEDED' }), 'tool')).toHaveLength(3);
    expect(ollama.chats[1].tools.map((tool) => tool.function.name)).not.toContain('read_document');
  });

  it('gives way to a quotation when its calls run on to the token limit', async () => {
    const { ask, ollama } = await askingDesk([{ ...sum('1+1'), cut: true }], small());
    const turn = await ask(COST, { intent: 'ACTION_NEEDED' });
    expect([turn.reply.voice, ollama.chats.length, stepsOf(turn, 'tool')]).toEqual(['quotation', 1, []]);
    expect(warnings(turn).map(({ detail }) => detail.en)).toContainEqual(expect.stringContaining('only excerpts'));
  });
});
