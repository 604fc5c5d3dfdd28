import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openClassifier } from '../../../../src/main/agent/intent/classifier';
import { defaultBudgets, intentSchema } from '../../../../src/shared/intent';
import { briefdesk, scratchFolder, testParts } from '../../../support/desk';

const exchange = (asked, replied) => [
  { role: 'user', text: asked },
  { role: 'assistant', text: replied },
];
const answered = exchange('What does a guardian visa cost?', 'The charge is $1,600.');
const offered = exchange('When is the medical due?', 'On 4 May. Shall I save that as a deadline?');

function classifierWith(embedder = undefined) {
  const classifier = openClassifier({ ...testParts(), embedders: { current: async () => embedder } });
  return (text, history = [], more = {}) =>
    classifier.classify({ text, history, clientId: null, budgets: defaultBudgets, ...more });
}

describe('with no embedder', () => {
  test('messages that it was not trained on get their type', async () => {
    const classify = classifierWith();
    const wanted = {
      'How long is a carer visa valid?': 'SIMPLE_QUERY',
      'What is the application fee?': 'SIMPLE_QUERY',
      申请费多少: 'SIMPLE_QUERY',
      監護人簽證要多少錢: 'SIMPLE_QUERY',
      'Should she renew the lease or buy, given the risks of a move next year?': 'DEEP_CONSULTATION',
      '客户想开分公司还是子公司，帮我分析利弊': 'DEEP_CONSULTATION',
      'remind me to courier the deeds on thursday': 'ACTION_NEEDED',
      帮我给房东写一封退租信: 'ACTION_NEEDED',
      'thanks so much, have a lovely evening': 'CHAT',
      'how much would that be': 'CLARIFICATION',
      那个要多久啊: 'CLARIFICATION',
    };
    for (const [text, type] of Object.entries(wanted))
      expect([text, (await classify(text)).type]).toEqual([text, type]);
  });

  test('a question with a clear subject is never dismissed, whatever it opens with or follows', async () => {
    const classify = classifierWith();
    for (const opening of ['', 'hi, ', 'thanks! ', 'thank you so much btw ', 'yes, ', 'no. ', '好的，', '谢谢，'])
      for (const question of ['how much is a Q-77 endorsement?', 'is mooring free in winter', '泊位费冬天多少钱'])
        for (const history of [[], answered, offered])
          expect((await classify(opening + question, history)).recommendedTools).toContain('search_library');
  });

  test.each([
    'Happy new year! Did the fees go up?',
    '新年快乐！今年配额出了没',
    '可以带宠物不',
    '對了，那個保證金退不退啊',
    '客户今天被拒签了，急死了',
    '老板不给担保了，唉',
  ])('a casual question or bad news on a case is not small talk: %s', async (text) => {
    const classify = classifierWith();
    for (const history of [[], answered])
      expect((await classify(text, history)).recommendedTools).toContain('search_library');
  });

  test.each(['no, I meant the 186', '不对，我问的是境外申请'])(
    'putting the last reply right follows up: %s',
    async (text) => {
      expect((await classifierWith()(text, answered)).isFollowUp).toBe(true);
    },
  );

  test('the same words are vague at the start and a follow-up after an answer', async () => {
    const classify = classifierWith();
    const greeted = exchange('hello', 'Hello. What would you like to know?');
    expect(await classify('how long does it take?')).toMatchObject({ type: 'CLARIFICATION', isFollowUp: false });
    expect(await classify('how long does it take?', greeted)).toMatchObject({ type: 'CLARIFICATION' });
    expect(await classify('how long does it take?', answered)).toMatchObject({
      type: 'SIMPLE_QUERY',
      isFollowUp: true,
    });
    expect((await classify('What is the notice period for a commercial lease?', answered)).isFollowUp).toBe(false);
  });

  test('a changed fact carries on the request before it', async () => {
    const scored = exchange('Calculate the points for a nurse aged 30 with superior English', 'She has 75 points.');
    const intent = await classifierWith()('what if she is 34?', scored);
    expect(intent).toMatchObject({ type: 'ACTION_NEEDED', isFollowUp: true });
  });

  test('only a plain yes agrees', async () => {
    const classify = classifierWith();
    const agrees = async (text) => (await classify(text, offered)).agrees;
    for (const text of ['yes', 'ok', 'sure, why not', '好的', '没问题']) expect(await agrees(text), text).toBe(true);
    for (const text of ['no', "please don't", '不用了', '先别存']) expect(await agrees(text), text).toBe(false);
    for (const text of [
      'maybe',
      'yes, 5 May',
      'yes but not yet',
      'ok wait',
      'yes, and what does it cost?',
      '好像不行',
      '好，我再想想',
    ])
      expect(await agrees(text), text).not.toBe(true);
  });

  test('a yes to nothing is asked about, unless a proposal is waiting', async () => {
    const classify = classifierWith();
    expect((await classify('yes please')).type).toBe('CLARIFICATION');
    expect(await classify('ok', answered, { offerWaiting: true })).toMatchObject({
      type: 'CONFIRMATION',
      agrees: true,
    });
  });

  test('a stated wish moves the budget, and a word that only looks like one does not', async () => {
    const classify = classifierWith();
    const budget = async (text) => (await classify(text, [], { type: 'SIMPLE_QUERY' })).maxResponseLength;
    expect(await budget('Explain the levy in detail')).toBe(600);
    expect(await budget('一句话说说什么是过桥签')).toBe(80);
    expect(await budget('不用太详细，过桥签是什么')).toBe(150);
    expect(await budget('Describe the levy in 100 words')).toBe(170);
    expect(await budget('领事馆的详细地址是什么')).toBe(300);
    expect(await budget('He briefly had a single line of credit: is the wait shorter?')).toBe(300);
  });

  test('tools are recommended for the task in hand', async () => {
    const classify = classifierWith();
    const tools = async (text) => (await classify(text)).recommendedTools;
    expect(await tools('Work out the points for a welder aged 29')).toContain('score_points');
    expect(await tools('提醒我周五交体检报告')).toContain('save_deadline');
    expect(await tools('Draft a letter to the landlord')).toEqual(['search_library']);
    expect(await tools('hello')).toEqual([]);
  });

  test('any text gives a valid intent with a reason', async () => {
    const classify = classifierWith();
    const check = async (text) => {
      const { reasons, confidence } = intentSchema.parse(await classify(text, exchange(text, text)));
      expect(reasons.length).toBeGreaterThan(0);
      expect(confidence >= 0 && confidence <= 1).toBe(true);
    };
    await fc.assert(fc.asyncProperty(fc.string({ unit: 'binary' }), check));
    for (const text of ['', 'constructor __proto__', 'please '.repeat(7000), '189 '.repeat(12_000)]) await check(text);
  });
});

test('an embedder that the weights were not trained with, or one that fails, changes nothing', async () => {
  const other = {
    id: 'other',
    embed: async (texts) => texts.map(() => new Float32Array(384).fill(384 ** -0.5)),
    closeness: (cosine) => cosine,
  };
  const broken = { ...other, embed: () => Promise.reject(new Error('gone')) };
  const text = 'is a medical needed for a toddler';
  const alone = await classifierWith()(text);
  expect(await classifierWith(other)(text)).toEqual(alone);
  expect(await classifierWith(broken)(text)).toEqual(alone);
});

test('the command gives reasons as plain strings, and goes on after a bad line', async () => {
  const input = '{"text": ""}\n{"text": "１８９签证要多少分？"}\n';
  const { stdout } = await briefdesk(['classify', '--batch', '--data', scratchFolder()], { input });
  const [bad, good] = stdout.trim().split('\n').map(JSON.parse);
  expect(bad.error).toContain('give a message');
  expect(good).toMatchObject({ type: 'SIMPLE_QUERY', maxResponseLength: 300, entities: { visa: ['189'] } });
  expect(good.reasons[0]).toBe('It asks for one fact.');
});
