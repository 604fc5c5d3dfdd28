import { expect, test } from 'vitest';
import { train } from '../../../../scripts/intent-training/train';
import { decide } from '../../../../src/main/agent/intent/decision';
import { readExamples } from '../../../../src/main/agent/intent/examples';
import { readMessage } from '../../../../src/main/agent/intent/message';
import { oddsOf } from '../../../../src/main/agent/intent/model';
import { readResource } from '../../../../src/main/platform/resources';

test('the shipped weights are what the examples and cues give, and are calibrated', { timeout: 120_000 }, () => {
  const { table, figures } = train(readExamples());
  const shipped = readResource('intents', 'weights', 'words.tsv');
  expect(table === shipped, 'the weights are stale: run `npm run train:intent`').toBe(true);
  expect(figures.type).toBeGreaterThan(0.85);
  expect(figures.calibrationError).toBeLessThan(0.03);
});

test('small talk that may well be a question is searched', () => {
  const decided = (chatScore) => decide(readMessage('mooring'), 'opening', oddsOf([5, 0, 0, chatScore, 0, 0]));
  expect(decided(5.4)).toMatchObject({ type: 'SIMPLE_QUERY', rule: 'unsure' });
  expect(decided(8).type).toBe('CHAT');
});
