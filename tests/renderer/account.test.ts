import { accountOf } from '@shared/account';
import { locationIn } from '@shared/locations';
import { expect, test } from 'vitest';
import { argumentsIn } from '../../src/renderer/words/actions';
import { askingDesk } from '../support/asking';

test('last year’s fee is traced to the superseded notice, and the right fee raises nothing', async () => {
  let says = 'The subclass 500 charge is $1,600 [1].';
  const { desk, ask } = await askingDesk(() => says);
  await desk.library.loadSample();
  const wrong = await ask('What is the subclass 500 charge?');
  expect(accountOf(wrong).findings[0]).toMatchObject({
    kind: 'figure-left-out',
    hit: { document: 'sample-charges-2024.md', standing: 'superseded' },
  });
  says = 'The subclass 500 charge is $2,000 [1].';
  expect(accountOf(await ask(wrong.question, { again: wrong.id })).findings).toEqual([]);
});

test('a reply that follows the consultant’s correction is not said to have passed a passage over', async () => {
  let says = 'The harbour permit costs $640 [1].';
  const { desk, ask } = await askingDesk(() => says);
  const { id: turnId, question } = await ask('How much does the harbour permit cost?');
  await desk.learning.rate({ turnId, rating: 'wrong', correction: 'The harbour permit costs $700.' });
  says = 'The harbour permit costs $700 [1].';
  const { id: conversationId } = await desk.conversations.create({ clientId: null });
  const again = await desk.conversations.ask({ conversationId, text: question });
  expect(again.sources.map(({ origin }) => origin)).toEqual(['correction', 'library']);
  expect(accountOf(again).findings).toEqual([]);
});

test('a place and a tool’s arguments are put in the reader’s words', () => {
  expect(locationIn('zh', 'Fees › row 5')).toBe('Fees › 第 5 行');
  expect(locationIn('en', 'Death row 5 › 第 2 页（OCR 识别）')).toBe('Death row 5 › p. 2 (OCR)');
  expect(argumentsIn('{"query":"the \\"189\\" fee","limit":3,"document":"cut sho')).toBe('the "189" fee · 3 · cut sho');
});
