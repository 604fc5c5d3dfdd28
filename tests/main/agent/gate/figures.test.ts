import { describe, expect, test } from 'vitest';
import { markUnsupported } from '../../../../src/main/text/mark-unsupported';
import { checkOf, gate } from './support';

const marked = (reply, sources, question = '') =>
  gate(reply, { sources: [sources].flat(), question })
    .figures.filter(({ status }) => status === 'unsupported')
    .map(({ text }) => text);

describe('a value is supported however it is written', () => {
  test.each([
    ['The floor is $82.5k.', '门槛为8.25万澳元。'],
    ['门槛是八万二千五百澳元。', 'The floor is A$82,500.'],
    ['It costs 1.2 million dollars.', '投资额为120万澳元。'],
    ['It costs $350.00.', 'Fee: AUD 350'],
    ['费用为3,500元。', 'The fee is $3500.'],
    ['It lasts a year.', 'It is valid for 12 months.'],
    ['有效期一年半。', 'It is valid for 18 months.'],
    ['It takes two weeks.', '审理需要14天。'],
    ['有效期半年。', 'It is valid for six months.'],
    ['You get twenty-one (21) days.', 'Reply within 21 calendar days.'],
    ['There is a 90-day limit.', '期限为九十日。'],
    ['It starts on March 3rd, 2027.', '自2027年3月3日起施行。'],
    ['二〇二七年三月三日起施行。', 'In force from 2027-03-03.'],
    ['It starts in March 2027.', 'In force from 03/03/2027.'],
    ['It is due on the 30th of June.', 'Due date: 30 Jun 2027'],
    ['It is due on 30 June 2027.', 'Returns for 2027\nThey are due on 30 June.'],
    ['It closes at 5 pm.', '下午5点截止。'],
    ['通过率约七成。', 'About 70 per cent pass.'],
    ['Half of them pass.', 'The pass rate is 50%.'],
    ['It takes 3-5 months.', '审理需要三到五个月。'],
    ['It takes between 3 and 5 months.', 'Processing: 3 to 5 months'],
    ['年薪须在7到9万澳元之间。', 'The salary is $70,000–$90,000.'],
    ['She needs 7 in each band.', '雅思每项7.0分。'],
    ['雅思须达到6.5分。', 'An IELTS score of 6.5 is needed.'],
    ['须未满50周岁。', 'Applicants must be under 50.'],
    ['She must be under 50 years of age.', '年龄须在五十岁以下。'],
    ['Use form I-129F.', 'File Form I129F.'],
    ['She may work 40 hours per fortnight.', '每两周可工作40小时。'],
    ['审理需要8个月。', '| Visa | Processing (months) |\n|---|---|\n| 186 | 8 |'],
    ['It is for 2026-27.', 'Planning levels for 2026–2027.'],
    ['Call (02) 5550 1234.', 'Phone: 02 5550 1234'],
    ['最多可带两名子女。', 'Up to 2 children may be included.'],
    ['须在第30天前递交。', 'Lodge within 30 days.'],
    ['She gets 5 extra points.', 'Factor: Regional study | Points: 5'],
    ['There are 290 places for coopers.', 'Trade: Cooper | Places this year: 290'],
    ['Storage costs $40 a month.', 'Item: Storage | Fee per month: 40'],
    ['罰款為新臺幣三千元。', '罚款3000元。'],
  ])('%s', (reply, source) => expect(marked(reply, source)).toEqual([]));
});

describe('a wrong value, unit or date is marked', () => {
  test.each([
    ['The floor is $825k.', 'The floor is $82,500.', '$825k'],
    ['门槛为82.5万澳元。', 'The floor is $82,500.', '82.5万澳元'],
    ['It costs US$350.', 'The fee is AUD 350.', 'US$350'],
    ['It costs £350.', 'The fee is $350.', '£350'],
    ['费用为350元人民币。', '费用为350澳元。', '350元人民币'],
    ['It costs $35.', 'The fee is $350, due in 35 days.', '$35'],
    ['It costs $186.', 'The subclass 186 has a fee.', '$186'],
    ['You have 21 weeks.', 'Reply within 21 days.', '21 weeks'],
    ['You have 21 business days.', 'Reply within 21 days.', '21 business days'],
    ['有效期三个月。', '有效期三年。', '三个月'],
    ['有效期一年。', '有效期两年。', '一年'],
    ['It is valid for one year.', 'It is valid for two years.', 'one year'],
    ['It is valid for a year.', 'It is valid for two years.', 'a year'],
    ['She may work 40 hours a week.', 'The limit is 40 hours a fortnight.', '40 hours'],
    ['每周可以工作40小时。', '每两周最多工作40小时。', '40小时'],
    ['The rate is 15%.', 'It earns 15 points.', '15%'],
    ['The rate is 1.5%.', 'The rate is 15%.', '1.5%'],
    ['You have 7 days.', 'See clause 7 and the 7 schedules.', '7 days'],
    ['It starts on 3 April 2027.', 'It starts on 4 March 2027.', '3 April 2027'],
    ['It starts on 4 March 2028.', 'It starts on 4 March 2027 and ends in 2028.', '4 March 2028'],
    ['3月14日截止。', 'It closes on 4 March.', '3月14日'],
    ['It opens in August.', 'It opens on 4 March.', 'August'],
    ['It takes 3 to 8 months.', 'It takes 3 to 5 months.', '3 to 8 months'],
    ['It closes at 5 am.', 'It closes at 17:00.', '5 am'],
    ['雅思须达到7.5分。', 'An IELTS score of 6.5 is needed.', '7.5分'],
    ['Use Form 956A.', 'Use Form 956.', '956A'],
    ['Apply for the 494.', 'Apply for subclass 491.', '494'],
    ['Give three references.', 'Give two references.', 'three'],
    ['需要三封推荐信。', '需要两封推荐信。', '三'],
    ['可以加十分。', '可以加五分。', '十分'],
    ['通过率为百分之九十。', '通过率为19%。', '百分之九十'],
    ['| Item | Fee |\n|---|---|\n| Copy | $40 |', 'A copy costs $45.', '$40'],
  ])('%s', (reply, source, wrong) => expect(marked(reply, source)).toEqual([wrong]));
});

test.each([
  '1. Sign it.\n2) Post it [3].\n(3) Wait.',
  'Do this: 1. Sign it 2. Post it 3. Wait',
  'Step 1: sign it. Step 2: post it.',
  '第一，签字；第二，寄出。一、签字。（2）寄出。第3步：等待。',
  '万一丢失，一定要第一时间补办，一般十分顺利，千万别一再拖延，两者不一样。',
  '请一并提交，一次交齐，星期三或周五都行。',
  'One of the two options is a second opinion, and you may march on.',
  'See https://example.org/2027/forms/80 or [the page](https://example.org/956).',
  '```sh\nsleep 45\n```',
  'There are 2 ways:\n- Online\n- By post',
])('no figure is seen in: %s', (reply) => expect(marked(reply, ['a', 'b', 'c'])).toEqual([]));

describe('a figure that the source gives for something else', () => {
  const rows =
    'Charges\nVisa: 186 | Name: Employer Nomination | Charge: $5,200 | Partner: $2,600\nVisa: 494 | Name: Regional Employer | Charge: $4,300 | Partner: $2,150';
  const bands = '| Age | Points |\n|---|---|\n| 18–24 | 20 |\n| 25–34 | 35 |\n| 35–44 | 10 |';
  const prose = 'The 186 costs $5,200 and takes 9 months. The 494 costs $4,300 and takes 6 months.';
  const 正文 = '主申请人的费用为5,200澳元，配偶为2,600澳元，子女为1,300澳元。';
  const sections = ['Subclass 186 › Fees\nThe charge is $5,200.', 'Subclass 494 › Fees\nThe charge is $4,300.'];

  test.each([
    ['The 186 costs $4,300.', rows, '', ['$4,300']],
    ['186签证的申请费是4,300澳元。', rows, '', ['4,300澳元']],
    ['It costs $4,300.', rows, 'What does the 186 cost?', ['$4,300']],
    ['The Regional Employer visa costs $5,200.', rows, '', ['$5,200']],
    ['A partner on the 186 pays $5,200.', rows, '', ['$5,200']],
    ['The 186 costs $4,300 and the 494 costs $5,200.', rows, '', ['$4,300', '$5,200']],
    ['## Subclass 186\n\n- Charge: $4,300', rows, '', ['$4,300']],
    ['| Visa | Charge |\n|---|---|\n| 186 | $4,300 |\n| 494 | $4,300 |', rows, '', ['$4,300']],
    ['The 191 costs $4,300.', 'Visa: 494 | Charge: $4,300', 'What does the 191 cost?', ['$4,300']],
    ['At 37 she gets 35 points.', bands, 'She is 37. How many points?', ['35 points']],
    ['37岁可得35分。', '25至34岁得35分；35至44岁得10分。', '37岁得几分？', ['35分']],
    ['The 186 takes 6 months.', prose, '', ['6 months']],
    ['配偶的费用是1,300澳元。', 正文, '', ['1,300澳元']],
    ['The 186 charge is $4,300.', sections, '', ['$4,300']],
    ['In 2027 the fee is $300.', 'The fee was $300 in 2026. The fee is $320 in 2027.', '', ['$300']],
    [
      'The medical is valid for 3 years.',
      'A medical is valid for 12 months. An English test is valid for 3 years.',
      '',
      ['3 years'],
    ],
    ['体检结果的有效期是3年。', '体检结果的有效期为12个月。英语成绩的有效期为3年。', '', ['3年']],
    ['186需要一年经验。', '186签证需要两年经验，494签证需要一年经验。', '', ['一年']],
    ['雅思8分可加10分。', '雅思7分加10分，雅思8分加20分。', '', ['10分']],
    ['Her husband pays $5,200.', 正文, '', ['$5,200']],
    ['A child pays $2,600.', 'Partner: $2,600\nChild: $1,300', '', ['$2,600']],
    [
      'A doctorate earns 15 points.',
      'Qualification: Doctorate | Points: 20\nQualification: Bachelor degree | Points: 15',
      '',
      ['15 points'],
    ],
  ])('is marked: %s', (reply, sources, question, wrong) => expect(marked(reply, sources, question)).toEqual(wrong));

  test.each([
    ['The 186 costs $5,200, and $2,600 for a partner.', rows, ''],
    ['The 186 costs $5,200 and the 494 costs $4,300.', rows, ''],
    ['The 186 and the 494 cost $5,200 and $4,300 respectively.', rows, ''],
    ['Unlike the 186, the 494 costs $4,300.', rows, ''],
    ['It costs $5,200. The regional one is cheaper, at $4,300.', rows, 'What does the 186 cost?'],
    ['It costs $5,200.', rows, 'She has a partner. What does the 186 cost for her alone?'],
    ['The main applicant pays $5,200 and her partner $2,600.', rows, 'What does the 186 cost with a partner?'],
    ['At 37 she gets 10 points.', bands, 'She is 37. How many points?'],
    ['She gets 35 points now, and 10 points once she turns 35.', bands, 'She is 34. How many points?'],
    ['配偶2,600澳元，每名子女1,300澳元。', 正文, ''],
    ['The fee is $5,200, and a partner pays extra.', 'Main applicant: $5,200. Partner: $2,600.', ''],
    ['The fee is $5,200.', 'Main applicant: $5,200. Partner: $2,600.', 'She has a partner. What is her fee?'],
    ['Her husband pays $2,600.', 正文, ''],
    ['Moving from the 494, she pays $5,200 for the 186.', sections, ''],
    ['A 482 holder pays $5,200.', sections, 'She is on a 482. What does the 186 cost?'],
    ['The 186 is $900 dearer than the 494.', prose, ''],
  ])('is not seen in: %s', (reply, sources, question) => expect(marked(reply, sources, question)).toEqual([]));
});

describe('working', () => {
  const fees =
    'The main applicant pays $5,200. A partner pays $2,615. Each child pays $1,305. The card surcharge is 2%.';
  const points = 'The pass mark is 65 points. Age gives 30 points. English gives 10 points. A degree gives 15 points.';

  test.each([
    ['A couple pays $7,815 in total.', fees, '', '$5,200 + $2,615 = $7,815'],
    ['两人合计7,815澳元。', fees, '', '$5,200 + $2,615 = 7,815澳元'],
    ['With two children it is $7,810: $5,200 plus $1,305 each.', fees, '', '$5,200 + 2 × $1,305 = $7,810'],
    [
      '- Main applicant: $5,200\n- Partner: $2,615\n- Child: $1,305\n\nTotal: $9,120',
      fees,
      '',
      '$5,200 + $2,615 + $1,305 = $9,120',
    ],
    ['The partner pays $2,585 less.', fees, '', '$5,200 − $2,615 = $2,585'],
    ['The 2% surcharge on $5,200 is $104.', fees, '', '2% × $5,200 = $104'],
    ['30 + 10 + 15 = 55 points.', points, '', '30 + 10 + 15 = 55 points'],
    ['She has 60 points, so she is 5 points short of 65.', points, 'She has 60 points.', '65 − 60 points = 5 points'],
    [
      'Reply by 10 April 2027.',
      'Reply within 21 days.',
      'The letter is dated 20 March 2027.',
      '20 March 2027 + 21 days = 10 April 2027',
    ],
  ])('is shown for: %s', (reply, source, question, working) => {
    const { figures } = gate(reply, { sources: [source], question });
    expect(figures.filter(({ status, fromUser }) => status !== 'supported' && !fromUser)).toMatchObject([
      { status: 'derived', working },
    ]);
  });

  test.each([
    ['A couple pays $7,915 in total.', fees, '$7,915'],
    ['The total is $7,815: $5,200, $2,615 and $1,305.', fees, '$7,815'],
    ['30 + 10 + 15 = 45 points.', points, '45 points'],
    ['A master degree gives 25 points.', points, '25 points'],
    ['It takes 7,815 days in total.', fees, '7,815 days'],
  ])('is not invented for: %s', (reply, source, wrong) => expect(marked(reply, source)).toEqual([wrong]));
});

test('a figure links to the source that it cites, and the user’s own are not vouched for', () => {
  const sources = ['A copy costs $45.', 'Copies are $45 each.'];
  const { figures } = gate('At 52 she pays $45. [2]', { sources, known: ['She is 52.'] });
  expect(figures).toMatchObject([
    { text: '52', status: 'unchecked', fromUser: true },
    { text: '$45', source: 2 },
  ]);
});

test('without sources figures are unchecked, and with none found they are unsupported', () => {
  expect(gate('It costs $45 [4].')).toMatchObject({ text: 'It costs $45 [4].', figures: [{ status: 'unchecked' }] });
  expect(gate('It costs $45.', { sources: [] }).figures).toMatchObject([{ status: 'unsupported' }]);
});

test('an unsupported figure is still marked when the reply is copied', () => {
  const { text, figures } = gate('Sure! It costs $45 and takes 9 days.', { sources: ['It takes 9 days.'] });
  expect(markUnsupported(text, { figures }, 'en')).toBe('It costs $45 [not in the sources] and takes 9 days.');
});

test.each([
  ['Fees rise [3].', 'Fees rise.'],
  ['Fees rise. [1][3] Forms change.[0]', 'Fees rise. [1] Forms change.'],
  ['Fees rise [3][1].', 'Fees rise [1].'],
  ['Fees rise [3, 1, 4, 2].', 'Fees rise [1, 2].'],
  ['费用上涨。[7]表格更新[2]。', '费用上涨。表格更新[2]。'],
])('a mark that points to no source is removed and reported: %s', (draft, text) => {
  const result = gate(draft, { sources: ['a', 'b'], edit: false });
  expect(result.text).toBe(text);
  expect(checkOf(result, 'figures')).toMatchObject({
    status: 'fixed',
    detail: { en: expect.stringContaining('no source') },
  });
});

test('brackets in code, links and years are not citation marks', () => {
  const draft = 'Use `rows[7]`, see [9](https://example.org) and Li v Minister [2019].';
  expect(gate(draft, { sources: ['2019, 7 and 9'] }).text).toBe(draft);
});

test.each([
  [
    'The maximum stay is %.',
    '3 months',
    '12 months',
    'The minimum stay is 3 months and the maximum stay is 12 months.',
  ],
  ['最高可罚%。', '500元', '2000元', 'The minimum fine is ¥500, and the maximum is ¥2000.'],
  ['境外申請需要%。', '9個月', '20個月', 'Onshore cases take 9 months. Offshore cases take 20 months.'],
  ['Applications close on %.', '1 March', '30 April', 'Applications open on 1 March and close on 30 April.'],
  ['You need IELTS % in each band.', '7.0', '6.0', 'You need IELTS 6.0 in each band, or 7.0 overall.'],
  ['雅思单项需要%。', '7分', '6分', '雅思总分7分，单项6分。'],
  ['You must be under %.', '50', '45', 'You must be under 45. The fee is $50.'],
  ['可以打%。', '八折', '八五折', 'A 15% discount applies.'],
  ['The deposit is %.', 'half a million dollars', 'two and a half million dollars', 'The deposit is $2.5m.'],
  ['You have % to reply.', 'a week', 'a fortnight', 'You have 14 days to reply.'],
  ['It lasts %.', 'a month', 'a year', 'It is valid for 12 months.'],
])('"%s" is marked with %s and not with %s', (reply, wrong, right, source) => {
  expect(marked(reply.replace('%', wrong), source)).toEqual([wrong]);
  expect(marked(reply.replace('%', right), source)).toEqual([]);
});

test("a total cannot borrow a term from another visa's row", () => {
  const table =
    '| Visa | Main applicant | Partner |\n|---|---|---|\n| 186 | $4,910 | $2,455 |\n| 482 | $3,210 | $3,115 |';
  expect(marked('A couple pays $8,025 in total on the 186.', table)).toEqual(['$8,025']);
  expect(marked('A couple pays $7,365 in total on the 186.', table)).toEqual([]);
  expect(marked('A partner pays $660 less on the 186 than the 482.', table)).toEqual([]);
});
