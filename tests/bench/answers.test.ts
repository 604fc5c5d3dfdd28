import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { baselineAttempt } from '../../bench/answers/contender';
import { report } from '../../bench/answers/report';
import { comparisonsIn } from '../../bench/answers/results';
import { practiceSet } from '../../bench/answers/sets';

const question = (text) => ({ text, history: [], answers: ['90'], wrong: [], documents: [] });

test('a ratio is taken over the questions that both set-ups answered', () => {
  const result = (setup, asked, text, totalMs) => {
    const attempt = { text, ending: 'answered', warned: false, cited: [], firstTextMs: 0, totalMs, modelMs: 0 };
    return { set: 'set', model: 'model', setup, question: question(asked), attempt };
  };
  const [comparison] = comparisonsIn([
    result('plain', 'a', '90', 4000),
    result('plain', 'b', '70', 4000),
    result('plain', 'c', '70', 90_000),
    result('briefdesk', 'a', '90', 1000),
    result('briefdesk', 'b', '90', 1000),
  ]);
  const text = report(comparison);
  expect(text).toContain('| Questions | 3 | 2 |');
  expect(text).toMatch(/to plain retrieval \| ≤ 0.33× \| 0.25× /);
  expect(text).toMatch(/points above plain retrieval .* \| \+50 \(0 to \+100\)/);
});

test('a baseline that declines in words is not counted as wrong, nor one that hedges a right answer as declining', () => {
  const ending = (text) => baselineAttempt(text, question('Fee?')).ending;
  expect(ending('I don’t know.')).toBe('declined');
  expect(ending('文中没有提到这项费用。')).toBe('declined');
  expect(ending('The fee is 70.')).toBe('answered');
  expect(ending('I am not sure, but it seems to be 90.')).toBe('answered');
});

test.each(readdirSync('bench/practices'))('every question of %s names documents that exist', async (name) => {
  const { documents, questions } = await practiceSet(join('bench/practices', name));
  const named = new Set(questions.flatMap((one) => one.documents));
  expect(named.size).toBeGreaterThan(5);
  expect([...named].filter((name) => !existsSync(join(documents, name)))).toEqual([]);
});
