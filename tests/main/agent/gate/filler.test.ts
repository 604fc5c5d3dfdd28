import { describe, expect, test } from 'vitest';
import { compileRules } from '../../../../src/main/agent/gate/context';
import { builtInPhrases, gate, ownRules } from './support';

const FACT = 'The permit lasts two years.';
const 事实 = '许可的有效期为两年。';

describe('filler goes, and leaves nothing behind', () => {
  test.each([
    "That's a really good question!",
    'Hi there! Thanks for reaching out.',
    'Thank you for your question about the work permit.',
    'Sure, I can help with that.',
    "Of course! I'm happy to help.",
    'Hello, and thank you for your enquiry.',
    'Great question, let me explain.',
    "Absolutely — here's what you need to know:",
    '**Excellent question!**',
    'Let me break this down for you.',
    "I'd be glad to assist you with this.",
    'No problem at all!',
    'Thanks so much for getting in touch!',
    'Let me help you with that.',
  ])('opening: %s', (filler) => expect(gate(`${filler} ${FACT}`).text).toBe(FACT));

  test.each([
    'I hope that this information is helpful.',
    'Hope that clears things up! 😊',
    "If you have any further questions, please don't hesitate to ask.",
    'Should you need anything else, just let me know.',
    'Please feel free to reach out if you have more questions about the partner visa.',
    'Is there anything else I can help you with today?',
    'Good luck with your application!',
    "Let me know if you'd like more details.",
    'If anything is unclear, feel free to ask, and I will be happy to help.',
    'I hope this answers your question, and have a wonderful day!',
    "Don't hesitate to get in touch with any other queries.",
    'Best of luck to you and your client!',
    'Please let me know if there is anything else I can do for you.',
  ])('closing: %s', (filler) => expect(gate(`${FACT} ${filler}`).text).toBe(FACT));

  test.each([
    '您好！感谢您的提问。',
    '好的，我来为您解答。',
    '这是一个很好的问题！',
    '您好，很高兴为您解答这个问题。',
    '下面为您详细介绍一下这个许可的情况。',
    '非常感谢您对我们的信任与支持！',
    '感謝您的來信，讓我來為您說明。',
    '让我来帮您看一下。',
    '好的，没问题！首先，感谢您的提问。',
    '当然！我很乐意帮助您。',
  ])('开头：%s', (filler) => expect(gate(filler + 事实).text).toBe(事实));

  test.each([
    '如有其他疑问，请随时联系我们。',
    '如果您还有任何问题，欢迎随时向我提问，我会尽力为您解答。',
    '希望我的回答能够帮到您，祝您生活愉快！',
    '希望这些信息对你有帮助~',
    '如果您还有其他关于配偶签证的问题，欢迎继续咨询。',
    '还有什么可以帮您的吗？',
    '如有任何疑問，歡迎隨時與我們聯絡。',
    '希望這些資訊對您有幫助！',
    '若还有不清楚的地方，可以随时问我。',
    '如需了解更多信息，请随时告诉我。',
    '如果还有其他需要帮助的地方，请不要犹豫，随时联系我。',
    '如果您还有其他问题，我很乐意继续为您解答。',
  ])('结尾：%s', (filler) => expect(gate(事实 + filler).text).toBe(事实));

  test.each([
    ['感谢您的咨询，许可的有效期为两年，希望对您有所帮助。', 事实],
    ['根据我的了解许可的有效期为两年。', 事实],
    ['许可的有效期为两年，如有其他问题，欢迎咨询。', 事实],
    ['據我所知，許可的效期為兩年。', '許可的效期為兩年。'],
    ['费用不高，说实话，手续很繁琐。', '费用不高，手续很繁琐。'],
    ['Thanks for asking, the permit lasts two years.', FACT],
    ['Sure, as far as I know, the permit lasts two years.', FACT],
    ['The permit lasts two years, as far as I know.', FACT],
    ['The permit, to be honest, lasts two years.', FACT],
    ['However, it is worth noting that fees rise.', 'However, fees rise.'],
    ['Please note that eVisas are not stamped.', 'eVisas are not stamped.'],
    ['Please note that **fees** rise.', '**Fees** rise.'],
    ['- Basically, fees rise.\n- Great question! Forms change.', '- Fees rise.\n- Forms change.'],
    [`Great question!\n\n${FACT}\n\nHope this helps!`, FACT],
    [`${FACT} Hope this helps!\n\nFees rise.`, `${FACT}\n\nFees rise.`],
    [`${FACT}\n\n## Finally\n\nGood luck!`, FACT],
    [`${FACT} Hope this helps! [1]`, `${FACT} [1]`],
  ])('%s', (draft, left) => expect(gate(draft).text).toBe(left));
});

describe('what only looks like filler stays', () => {
  test.each([
    'Feel free to ask the case officer for an extension.',
    'Let me know if you have a copy of the refusal letter.',
    'Let me know if you want me to draft the cover letter.',
    'If you have any questions about the fee, call the registry on 131 881.',
    'If you have any other questions, put them in writing before the hearing.',
    'If the letter has not come by Friday, feel free to contact us.',
    'Thank you for your patience while the tribunal sits on 4 June.',
    'I hope this helps you meet the 28-day deadline.',
    'Good luck is not a ground for review.',
    'The estimate is based on my understanding of clause 4.',
    'Of course materials, only textbooks are deductible.',
    'Sure you can.',
    'Let me know if you have it.',
    'Thank you for your question, which the tribunal will answer.',
    '希望雇主担保对您有帮助，但需要两年经验。',
    '还有其他问题吗，比如健康或品行方面的？',
    '下面为您介绍的两种签证都要体检。',
    '根据我的了解写的陈述不能作为证据。',
    'The two forms are basically the same.',
    'Is there anything else on her police record?',
    'Do you have any other children?',
    'End with "I hope this helps." and sign it.',
    "End with 'Let me know if you have any questions' and sign it.",
    'Type `hope this helps` in the box.',
    'See [Great question](https://example.org/faq).',
    '> Thank you for your question. We will reply soon.',
    '```\nGreat question!\nGreat question!\n```',
    'Dear Ms Li,\n\nThank you for your enquiry. I hope this helps.\n\nKind regards,\nSam',
    '尊敬的王女士：\n\n非常感谢您的咨询。如果您还有其他问题，欢迎继续咨询。\n\n此致\n敬礼',
    '如果您还有其他问题，请在开庭前书面提出。',
    '如有疑问，请拨打131881。',
    '如果材料有问题，请随时联系我们。',
    '祝您在30天内递交成功。',
    '当然可以。',
    '好的材料能加快审理。',
    '作为人工智能领域的工程师，他可以申请。',
    '根据我的了解和同事的核实，费用没有变。',
    '模板里写的是「非常感謝您的諮詢」。',
    '您还有其他签证吗？',
    '希望您尽快补交体检报告，这对审理有帮助。',
    '欢迎咨询的时间是周一上午。',
  ])('%s', (sentence) => {
    const lead = /\p{Script=Han}/u.test(sentence) ? 事实 : FACT;
    expect(gate(`${lead}\n${sentence}`).text).toBe(`${lead}\n${sentence}`);
    expect(gate(`${sentence}\n\n${lead}`).text).toBe(`${sentence}\n\n${lead}`);
  });

  test('a fact beside the filler survives it', () => {
    expect(gate('I hope this helps, but the fee is not refundable.').text).toBe('But the fee is not refundable.');
    expect(gate('感谢您的咨询，请提供更多信息。').text).toBe('请提供更多信息。');
    expect(gate('谢谢您的提问，可以。').text).toBe('可以。');
  });

  test('"Of course" stays when it is the only yes', () => {
    const question = 'Is the card valid abroad?';
    expect(gate('Of course. Carry it with the passport.', { question }).text).toContain('Of course');
    expect(gate('Of course. It can be used anywhere.', { question }).text).toBe('It can be used anywhere.');
  });

  test('a letter that was asked for is left alone without a salutation, and the filler after one is not', () => {
    const body = 'Here is a draft:\n\nThank you for your enquiry. Let us know if you have any questions.';
    expect(gate(body, { question: 'Draft an email to the client' }).text).toBe(body);
    for (const question of ['How do I write the letter?', '填写个人信息要多久？'])
      expect(gate(`${FACT} Good luck!`, { question }).text).toBe(FACT);
    const letter = 'Dear Sam,\nThanks for asking.\nRegards,\nAlex';
    expect(gate(`Happy to help!\n${letter}\n\nI hope this helps!`, { question: 'Write a letter' }).text).toBe(letter);
  });

  test('a reply that is all courtesy keeps its first sentence, and small talk its greeting', () => {
    expect(gate('Happy to help! Good luck!').text).toBe('Happy to help!');
    expect(gate('Hello! What shall we work on?', { intent: 'CHAT' }).text).toBe('Hello! What shall we work on?');
  });

  test('protected words are never removed, and restored ones come back alone', () => {
    const rules = compileRules({ phrases: builtInPhrases, neverRemove: ['good luck'] });
    expect(gate(`Great question! ${FACT} Good luck!`, { rules }).text).toBe(`${FACT} Good luck!`);
    const draft = 'Great question! To be honest, fees rise. Hope this helps! Good luck!';
    const { edits } = gate(draft);
    expect(gate(draft, { restored: [edits[1]] }).text).toBe('To be honest, fees rise.');
    expect(gate(draft, { restored: [edits[3]] }).text).toBe('Fees rise. Good luck!');
    expect(gate(draft, { restored: edits }).text).toBe(draft);
  });
});

describe("the user's own phrases", () => {
  test.each([
    ['kindly', 'words', 'anywhere', 'Kindly sign it, and kindly post it.', 'Sign it, and post it.'],
    ['kind', 'words', 'anywhere', 'Kindly sign it.', 'Kindly sign it.'],
    ['in our view', 'clause', 'anywhere', 'In our view as a firm, fees rise.', 'Fees rise.'],
    ['consult an agent', 'sentence', 'anywhere', 'Fees rise. Always consult an agent for advice.', 'Fees rise.'],
    ['consult an agent', 'sentence', 'anywhere', 'Fees rise. Consult an agent within 7 days.', undefined],
    [
      'we value *',
      'sentence',
      'closing',
      'We value trust. Fees rise. We value your custom.',
      'We value trust. Fees rise.',
    ],
    [
      'we value *',
      'sentence',
      'opening',
      'We value trust. Fees rise. We value your custom.',
      'Fees rise. We value your custom.',
    ],
    ['we value *', 'sentence', 'anywhere', 'Fees rise. We value it at $900.', undefined],
    ['* sends regards', 'sentence', 'anywhere', 'Fees rise. The whole office sends regards.', 'Fees rise.'],
    ['温馨提示', 'words', 'anywhere', '溫馨提示：費用會上漲。', '費用會上漲。'],
    [
      '(a+)+ thanks',
      'words',
      'anywhere',
      'Fees rise aaa thanks. (a+)+ thanks, forms change.',
      'Fees rise aaa thanks. Forms change.',
    ],
  ])('%s as %s, %s', (text, scope, place, draft, left = draft) => {
    expect(gate(draft, { rules: ownRules(text, scope, place) }).text).toBe(left);
  });
});

describe('repeats and restatements', () => {
  test.each([
    ['', 'Fees rise in July. Forms change. In short, fees rise in July.', 'Fees rise in July. Forms change.'],
    ['', '费用七月上涨。表格也会更新。总之，费用七月上涨！', '费用七月上涨。表格也会更新。'],
    [
      '',
      '- Bring the passport.\n- Bring the photo.\n- Bring the passport.',
      '- Bring the passport.\n- Bring the photo.',
    ],
    ['How long does the permit last?', `How long does the permit last? ${FACT}`, FACT],
    ['How long does the permit last?', `You asked how long the permit lasts. ${FACT}`, FACT],
    ['How long does the permit last?', `So, you're asking about how long the work permit lasts. ${FACT}`, FACT],
    ['许可多久有效？', `您想了解许可多久有效。${事实}`, 事实],
    ['许可多久有效？', `您问的是许可的有效期问题。${事实}`, 事实],
  ])('go: %s %s', (question, draft, left) => expect(gate(draft, { question }).text).toBe(left));

  test.each([
    ['', 'The copy costs $1.50. The copy costs $150.'],
    ['', 'Plan A needs a sponsor. It lasts four years. Plan B does not. It lasts four years.'],
    ['', '186需要雇主。审理约需半年。494需要偏远地区。审理约需半年。'],
    ['', '## Adults\n\nA medical is needed.\n\n## Children\n\nA medical is needed.'],
    ['', 'For her:\n- A police check\nFor him:\n- A police check'],
    ['许可可以续签吗？', '许可可以续签。须提前申请。'],
    ['许可可以续签吗？', '您问许可能否续签，可以。须提前申请。'],
    ['Is it refundable?', 'You asked for a refund too late. The window has closed.'],
  ])('stay: %s %s', (question, draft) => expect(gate(draft, { question }).text).toBe(draft));
});

test.each([
  'Let me know if you have any questions, or if her address changes.',
  'Please let me know if you have any questions, and whether she has travelled.',
  "Don't hesitate to contact me, even on weekends.",
  "I'm happy to help, provided she signs the agreement.",
  'Let me know if you need anything else, ideally by Friday.',
  '欢迎随时咨询，最好在周五之前。',
])('a courtesy stays when the rest of its sentence would be a fragment: %s', (sentence) =>
  expect(gate(`${FACT} ${sentence}`).text).toBe(`${FACT} ${sentence}`),
);
