import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askingDesk } from '../../support/asking';
import { scratchFolder } from '../../support/desk';

const COST = 'How much does the harbour permit cost?';
const CORRECTION = 'The harbour permit has cost $655 since March.';

async function practice(script) {
  const opened = await askingDesk(script, { client: 'Ana Made-up' });
  const { desk, ollama } = opened;
  const other = (await desk.clients.open({ name: 'Bo Made-up' })).id;
  return {
    ...opened,
    other,
    async askAnew(text, clientId = opened.clientId) {
      const { id: conversationId } = await desk.conversations.create({ clientId });
      return desk.conversations.ask({ conversationId, text });
    },
    lastPrompt: () =>
      ollama.chats
        .at(-1)
        .messages.map(({ content }) => content)
        .join('\n'),
    copy: async ({ id }) => (await desk.exports.reply({ turnId: id, withSources: false })).text,
    kindsOn: async ({ id }) => (await desk.kept.about({ turnId: id })).afterwords.map(({ kind }) => kind),
  };
}

test('a correction goes with the reply’s copies and reaches its paraphrases, for its own client until it is shared', async () => {
  const { desk, ask, askAnew, other, clientId, conversationId, lastPrompt, copy, kindsOn } = await practice([
    'It costs $640 [1].',
  ]);
  const wrong = await ask(COST);
  await desk.learning.rate({ turnId: wrong.id, rating: 'wrong' });
  expect(await copy(wrong)).toContain('marked this reply as wrong');
  await desk.learning.rate({ turnId: wrong.id, rating: 'wrong', correction: CORRECTION });
  expect(await copy(wrong)).toMatch(/corrected this reply on .*\d{4}: The harbour permit has cost \$655/);
  expect(await desk.exports.page({ conversationId })).toContain('$655');

  for (const again of ['What is the price of a harbour permit?', '港口许可多少钱？']) {
    const turn = await askAnew(again);
    expect(lastPrompt()).toMatch(/(Consultant’s own correction, |顾问本人的更正，)\d{4}-\d\d-\d\d.*\n.*\$655/);
    expect(await copy(turn)).toContain('$655');
  }
  for (const different of ['How much does the orchard permit cost?', 'How long does the harbour permit last?'])
    expect(await kindsOn(await askAnew(different))).toEqual([]);
  for (const elsewhere of [other, null]) expect(JSON.stringify(await askAnew(COST, elsewhere))).not.toContain('$655');

  const [{ id, ...kept }] = await desk.kept.list();
  await expect(desk.kept.share({ id, ...kept, text: 'Ana Made-up paid $655.' })).rejects.toMatchObject({
    code: 'kept-names-client',
  });
  await desk.kept.share({ id, ...(await desk.kept.draftShare({ id })) });
  await desk.clients.erase({ id: clientId });
  expect(await kindsOn(await askAnew(COST, other))).toEqual(['recalled']);
});

test('with no model the correction is quoted; it goes when it is taken back, and with its client', async () => {
  const { desk, ask, askAnew, clientId } = await practice();
  const { id: turnId } = await ask(COST);
  await desk.learning.rate({ turnId, rating: 'wrong', correction: CORRECTION });
  expect((await ask(COST)).text).toContain('$655');
  await desk.learning.rate({ turnId, rating: 'too-long', correction: 'Be brief.' });
  expect((await askAnew(COST)).sources.map(({ origin }) => origin)).not.toContain('correction');
  await desk.learning.rate({ turnId, rating: 'wrong', correction: CORRECTION });
  await desk.clients.erase({ id: clientId });
  expect(await desk.kept.list()).toEqual([]);
});

test('an approved answer comes back with no model call, until its document changes or it is found wrong', async () => {
  const { desk, ollama, ask, askAnew, other, copy, kindsOn } = await practice(['A ferry pass costs $72 [1].']);
  const path = join(scratchFolder(), 'ferries.md');
  async function publish(text) {
    writeFileSync(path, `# Ferries\n\n${text}`);
    await desk.library.import({ paths: [path], clientId: null });
  }
  const FERRY = 'How much does a ferry pass cost?';
  const voiceOf = async (...asked) => (await askAnew(...asked)).reply.voice;
  await publish('A ferry pass costs $72.');
  const first = await ask(FERRY);
  const { id } = await desk.kept.approve({ turnId: first.id });

  const calls = ollama.chats.length;
  const given = await askAnew('What is the price of a ferry pass?');
  expect([given.text, given.reply.voice, ollama.chats.length]).toEqual([first.text, 'approved', calls]);
  expect(await voiceOf('How much does a ferry pass cost for a child?')).not.toBe('approved');
  expect(await voiceOf(FERRY, other)).not.toBe('approved');
  expect((await ask(FERRY, { again: first.id })).reply.voice).toBe('model');

  await publish('A ferry pass costs $72.\n\n## Dogs\n\nDogs travel free.');
  expect(await kindsOn(first)).toEqual(['edited']);
  const held = await askAnew(FERRY);
  expect([held.reply.voice, (await desk.kept.about({ turnId: held.id })).heldBack]).toEqual(['model', id]);
  await desk.kept.confirm({ id });
  const confirmed = await askAnew(FERRY);
  expect(confirmed.reply.voice).toBe('approved');
  await desk.learning.rate({ turnId: confirmed.id, rating: 'wrong' });
  expect(await desk.kept.list()).toEqual([]);

  await publish('A ferry pass costs $80.');
  expect(await copy(first)).toContain('ferries.md has changed since this reply was written, and may now say otherwise');
});

test('old replies say that their document was superseded or removed, and the document lists them by client', async () => {
  const { desk, ask, askAnew, other, copy, kindsOn } = await practice();
  const turn = await ask(COST);
  await askAnew(COST, other);
  const { documentId } = turn.sources[0];
  expect(await kindsOn(turn)).toEqual([]);
  await desk.library.edit({ id: documentId, superseded: true });
  expect(await copy(turn)).toContain('superseded since');
  expect(await desk.kept.reliedOn({ documentId })).toMatchObject({
    clients: [
      { name: 'Bo Made-up', replies: 1 },
      { name: 'Ana Made-up', replies: 1 },
    ],
    replies: [{ change: 'superseded' }, { turnId: turn.id, quote: expect.stringContaining('$640') }],
  });
  await desk.library.remove({ ids: [documentId] });
  expect(await kindsOn(turn)).toEqual(['removed']);
});

test('an answer that cites a client’s own document cannot be shared', async () => {
  const { desk, ask, clientId } = await practice();
  await desk.library.addText({ title: 'letter', text: 'The mooring licence expires on 3 May 2031.', clientId });
  const { id } = await desk.kept.approve({ turnId: (await ask('When does the mooring licence expire?')).id });
  await expect(desk.kept.share({ id, ...(await desk.kept.draftShare({ id })) })).rejects.toMatchObject({
    code: 'cites-client-file',
  });
});

test('putting words back leaves a record, and can be undone', async () => {
  const { desk, ask } = await practice(['Certainly! The harbour permit costs $640 [1].']);
  const { id: turnId, text } = await ask(COST);
  const back = await desk.conversations.undoEdit({ turnId });
  expect([back.text.startsWith('Certainly!'), back.reply.restored]).toMatchObject([
    true,
    [{ phraseId: 'en:Certainly', at: expect.any(Number) }],
  ]);
  expect(await desk.conversations.redoEdit({ turnId, restored: 0 })).toMatchObject({ text, reply: { restored: [] } });
});

test('an approved answer stops coming back, review or no, once its document is moved to a client', async () => {
  const { desk, askAnew, other, clientId, ollama } = await practice(['It costs $640 [1].']);
  const { id } = await desk.kept.approve({ turnId: (await askAnew(COST, null)).id });
  expect((await askAnew(COST, other)).reply.voice).toBe('approved');
  const [permits] = await desk.library.documents({ clientId: null });
  await desk.library.move({ ids: [permits.id], clientId });
  await desk.kept.confirm({ id });
  ollama.say(['NOT_FOUND']);
  expect((await askAnew(COST, other)).text).not.toContain('$640');
});

test('a correction enters a conversation that is kept to a folder only if it was made in one kept alike', async () => {
  const { desk, ask, clientId, lastPrompt } = await practice(['It costs $640 [1].']);
  await desk.learning.rate({ turnId: (await ask(COST)).id, rating: 'wrong', correction: CORRECTION });
  const { id } = await desk.conversations.create({ clientId });
  await desk.conversations.update({ id, keptTo: { kind: 'collection', name: 'Elsewhere' } });
  await desk.conversations.ask({ conversationId: id, text: COST });
  expect(lastPrompt()).not.toContain('$655');
});
