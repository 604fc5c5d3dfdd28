import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appRoot } from '../../src/main/platform/resources';
import { briefdesk, scratchFolder } from '../support/desk';

// Each floor is a few questions under what was last measured. `unseen` is kept for measuring, so it has none.
test.each([
  ['residence', 0.9],
  ['sponsors', 0.88],
])('with no model, quotations hold the answers of the practice "%s"', async (name, floor) => {
  const [practice, data] = [join(appRoot, 'bench/practices', name), ['--data', scratchFolder()]];
  await briefdesk(['import', join(practice, 'docs'), ...data]);
  const { stdout } = await briefdesk(['eval', join(practice, 'questions.jsonl'), '--model', 'none', '--json', ...data]);
  const { right, declinedAnswerable } = JSON.parse(stdout).summary;
  expect(right.value).toBeGreaterThanOrEqual(floor);
  expect(declinedAnswerable.value).toBeLessThanOrEqual(0.08);
});
