import { citedNumbers, withoutMarks } from '@shared/citations';
import { expect, test } from 'vitest';

test.each([
  ['The fee is $640 [1].', [1]],
  ['Both say so [1, 2].', [1, 2]],
  ['两处都有规定。[3，1][2]', [3, 1, 2]],
  ['See the notices [2-4].', [2, 3, 4]],
  ['It applies [1](over 45).', [1]],
  ['Okafor v Minister [2021] FCA 7, at paragraph [18], says so [2].', [2]],
  ['It was decided at [18]-[21] and in paras [30], [31] [1].', [1]],
  ['见判决书第[18]段。[1]', [1]],
  ['Use `rows[1]`, or \\[2], or [3](https://example.org).', []],
])('%s cites %j', (text, numbers) => expect(citedNumbers(text)).toEqual(numbers));

test('taking the marks out leaves a legal reference whole', () => {
  expect(withoutMarks('Okafor [2021] FCA 7 at [18] applies [1, 2]. So does this. [3][4]')).toBe(
    'Okafor [2021] FCA 7 at [18] applies. So does this.',
  );
});
