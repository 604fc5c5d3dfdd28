import { expect, test } from 'vitest';
import { dateOfEffect } from '../../../../src/main/library/readers/date-of-effect';

test.each([
  'Effective 3 April 2031',
  'Commencement date\n\n3 April 2031',
  'Effective date: April 3rd, 2031',
  'Effective date:\n2031-04-03',
  'In force from Thursday, 3 Apr. 2031.',
  'These charges apply to applications lodged on or after 3 April 2031.',
  'Berth fees from 3 April 2031',
  'This instrument commences on the 3rd day of April 2031.',
  'This replaces the notice that took effect on 9 May 2029. It is in force from 3 April 2031.',
  'This supersedes the list effective 9 May 2029 and takes effect on 3 April 2031.',
  'This notice replaces the notice of 9 May 2029 with effect from 3 April 2031.',
  'The previous fees, effective 9 May 2029, are withdrawn. New fees are effective 3 April 2031.',
  'Published 1 February 2031. Valid from 3 April 2031 until 2 April 2032.',
  '本通知自２０３１年４月３日起施行。',
  '生效日期：2031/4/3',
  '本辦法自二〇三一年四月三日起實施。',
  '收费标准（2031年4月3日起）',
  '2029年5月9日起施行的《泊位办法》同时废止。本办法自 2031 年 4 月 3 日起执行。',
  '本通知取代2029年5月9日生效的通知，自2031年4月3日起生效。',
  '本通知自发布之日起施行。\n港务处\n2031年4月3日',
  `${'Boats must be insured. '.repeat(200)}\nThis policy takes effect on 3 April 2031.`,
])('the date is found in %.80s', (text) => expect(dateOfEffect(text)).toBe('2031-04-03'));

test('a day past twelve settles the order of a numeric date', () => {
  expect(dateOfEffect('Effective 23/04/2031')).toBe('2031-04-23');
  expect(dateOfEffect('Effective 04/23/2031')).toBe('2031-04-23');
});

test.each([
  'This notice replaces the notice of 9 May 2029.',
  'It revokes the schedule in force from 9 May 2029.',
  'Last updated 9 May 2029. Born on 4 June 1990.',
  'She worked at the port from 9 May 2029.',
  'Effective 03/04/2031',
  'Effective 31 February 2031',
  '原通知自2029年5月9日起施行。',
  'Berth: North | Effective: 9 May 2029\nBerth: South | Effective: 3 April 2031',
])('no date is guessed from %s', (text) => expect(dateOfEffect(text)).toBeUndefined());
