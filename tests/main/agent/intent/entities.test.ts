import { expect, test } from 'vitest';
import { entityFinder } from '../../../../src/main/agent/intent/entities';

const find = entityFinder('migration');

test.each([
  ['４９１和１９０哪个快', ['491', '190']],
  ['獨立技術移民的年齡限制', ['189']],
  ['How long does a partner visa take?', ['820']],
  ['the 309 partner visa', ['309']],
  ['820/801 evidence', ['820', '801']],
  ['189,190,491', ['189', '190', '491']],
  ['sc482 to 186', ['482', '186']],
  ['she is on a 500 and wants a 485', ['500', '485']],
  ['600被拒了还能再申请吗', ['600']],
  ['500签证一年学费20000', ['500']],
  ['subclass 988', ['988']],
  ['the 189 needs 65 points', ['189']],
  ['186年龄上限', ['186']],
  ['482 costs 3,210', ['482']],
  ['what does the visa cost for the 190?', ['190']],
  ['482 days of work rights on a 417', ['417']],
])('%s names its visas', (text, visas) => {
  expect(find(text).visa).toEqual(visas);
});

test.each([
  'The 600 bus is late',
  'it came to $189',
  'AUD 482 a week',
  '收了500块定金',
  '坐190路过去',
  'a budget of 600',
  'the shop has 491 regulars',
  'call 0412 189 190',
  '1,189 or 189.50 or 189,000',
  'meet at 186 King Street',
  'permit K-189',
  '签证费500够吗',
  'the 500 staff we hired',
])('%s names no visa', (text) => {
  expect(find(text).visa).toBeUndefined();
});

test('an occupation is given whole and as typed', () => {
  expect(find('A Civil Engineer married to a 軟件工程師').occupation).toEqual(['Civil Engineer', '軟件工程師']);
  expect(find('the nursery closes when the 会计年度 ends')).toEqual({});
});

test('the general pack finds no visas', () => {
  expect(entityFinder('general')('subclass 189 or a partner visa for a nurse')).toEqual({});
});
