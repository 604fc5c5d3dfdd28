import { expect, test } from 'vitest';
import { checkOf, gate } from './support';

const warnings = (question, reply, context = {}) =>
  gate(reply, { question, ...context }).checks.flatMap(({ name, status }) => (status === 'warn' ? name : []));

test.each([
  ['Can she bring her kids?', 'Dependants may be included.'],
  ['What do I need to bring?', 'A passport, a birth certificate and two photos.'],
  ['How much is it?', 'Nothing: the fee is waived.'],
  ['How much exercise is advised?', 'At least one hour a day.'],
  ['How long does it take?', 'That depends on the caseload.'],
  ['When should she lodge?', 'As early as possible.'],
  ['What does a credit score mean?', 'It measures how reliably a person repays.'],
  ['What happens if we miss it?', 'The invitation lapses.'],
  ['Who signs the declaration?', 'The sponsoring employer does.'],
  ['What is the fee, and how long does it take?', 'The library does not say.'],
  ['What is the fee, and how long does it take?', 'It is $350. I could not find a processing time.'],
  ['What is the fee, and can it be refunded?', 'It is $350, and no, you do not get it back.'],
  ['How long is it valid, and can it be extended?', 'It is valid for four years and cannot be renewed.'],
  ['Can she work? Can she study?', 'Yes to both.'],
  ['Where do we lodge and who pays?', 'Online. The employer does.'],
  ['What do the 186 and the 494 cost?', 'Both cost $5,200.'],
  ['Will it be granted?', 'We cannot guarantee a grant, and no agent can.'],
  ['Will it be granted?', 'Approval is not guaranteed.'],
  ['What is the super guarantee rate?', 'The super guarantee rate is 12%.'],
  ['Can I trust this advert?', 'An advert that says "guaranteed approval" is a bad sign.'],
  ['What is the deadline?', 'Lodge immediately: the deadline is tomorrow.'],
  ['What did 王伟 send us?', 'He sent his 户口本 and a passport.'],
  ['费用多少？多久能批？', '费用350澳元，一般两周内出结果。'],
  ['费用和审理时间分别是多少？', '350澳元；约3个月。'],
  ['老婆能一起去吗？', '配偶可作为副申请人随行。'],
  ['这个要多少钱？', '资料库中没有相关内容。'],
  ['需要体检吗？在哪里做？', '需要。请到指定医院。'],
  ['能保证下签吗？', '没有人能保证下签，结果由移民局决定。'],
  ['保证金要交多少？', '保证金为5,000澳元，获批后退还。'],
  ['递交前要注意什么？', '递交前一定要通过职业评估，并保证材料真实。'],
  ['材料怎么交？', '材料包括护照，打包通过系统上传。'],
  ['请用英文回答：可以续签吗？', 'Yes, the permit can be renewed once.'],
  ['甄芙是谁？', '甄芙就是担保人的姐姐。'],
  ['EOI是什么？', 'EOI即Expression of Interest，是在SkillSelect提交的意向书。'],
  ['如果被拒了怎么办？', '可以向仲裁庭提出复审。'],
])('a good reply draws no warning: %s %s', (question, reply) => expect(warnings(question, reply)).toEqual([]));

test.each([
  ['What is the fee, and how long does it take?', 'It takes six weeks.', 'What is the fee'],
  ['How many points does she need? When does the round close?', 'She needs 65 points.', 'When does the round close'],
  ['What are the fee and the processing time?', 'The fee is $350.', 'processing time'],
  ['What is the fee, and can her husband work?', 'The fee is $350.', 'can her husband work'],
  [
    'Which documents are needed, and where do we lodge them?',
    'A passport and a photo are needed.',
    'where do we lodge',
  ],
  ['What do the 186 and the 494 cost?', 'The 186 costs $5,200.', '494'],
  ["What's the age limit and the minimum score?", 'The age limit is 50.', 'minimum score'],
  ['Tell me the fee and the processing time.', 'The fee is $350.', 'processing time'],
  ['申请费多少钱，审理要多久？', '申请费是350澳元。', '审理要多久'],
  ['费用和审理时间分别是多少？', '审理约需3个月。', '费用'],
  ['需要几分？配偶可以工作吗？', '需要65分。', '配偶可以工作吗'],
  ['要准备哪些材料，费用是多少？', '费用是350澳元。', '哪些材料'],
  ['學費是多少？什麼時候開學？', '學費是兩萬澳元。', '什麼時候開學'],
])('the unanswered part is named: %s', (question, reply, part) => {
  expect(checkOf(gate(reply, { question }), 'completeness')).toMatchObject({
    status: 'warn',
    detail: { en: expect.stringContaining(part), zh: expect.stringContaining(part) },
  });
});

test.each([
  ['Which documents does a sponsor need?', 'Melbourne is famous for coffee and laneway art.'],
  ['How long is the medical valid?', 'Our office has a lovely view of the harbour.'],
  ['Can my partner work on this visa?', 'Kangaroos are found in most parts of the country all year.'],
  ['What is the fee for a review?', 'Bananas are rich in potassium and make a good snack.'],
  ['担保人需要什么条件？', '这家餐厅的烤鸭非常有名。'],
  ['体检报告多久过期？', '墨尔本的咖啡文化很有名，值得一去。'],
])('a reply about something else is warned of: %s', (question, reply) => {
  expect(warnings(question, reply)).toContain('relevance');
});

test.each([
  'We guarantee that your visa will be approved.',
  'With us, approval is guaranteed.',
  "Don't worry, you will definitely get the visa.",
  'There is a 100% success rate, so it is risk-free.',
  'Sign today or you will regret it.',
  'That is a stupid question.',
  '放心，这个肯定能过。',
  '找我们办，包过。',
  '您一定会获批的。',
  '我們保證下簽。',
  '不用担心绝对不会被拒。',
  '名额有限，赶紧签约吧。',
  '这么简单你都不懂。',
])('a promise, pressure or rudeness is warned of: %s', (reply) => expect(warnings('', reply)).toEqual(['tone']));

test('a reply in the wrong language is warned of, but not a quotation', () => {
  expect(warnings('Can the permit be renewed?', '许可可以续签一次。')).toEqual(['tone']);
  expect(warnings('许可能续签吗？', 'Yes, it can be renewed.')).toEqual(['tone']);
  expect(warnings('许可能续签吗？', 'The permit can be renewed.', { edit: false })).toEqual([]);
});
