import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportHandlers } from '../../../src/main/desk/exports';
import { asMarkdown } from '../../../src/main/exporting/as-text';
import { paragraph } from '../../../src/main/exporting/paragraph';
import { turnSchema } from '../../../src/shared/turn';
import { briefdesk, scratchFolder, testParts } from '../../support/desk';
import { read } from '../../support/documents';

const REPLY =
  'A berth costs **$215** a week [1], and the deposit is $900(refundable).\n\n1. Insure it\n2. Register it\n\n| Pier | Fee |\n|---|---|\n| North | $215 |';

function answered({ text = REPLY, question = 'What does a berth cost?', unsupported = '$900', ending = {} } = {}) {
  const folder = scratchFolder();
  const parts = testParts({ folder });
  const conversationId = parts.conversations.create(null).id;
  const start = text.indexOf(unsupported);
  const figures =
    start < 0 ? [] : [{ text: unsupported, status: 'unsupported', start, end: start + unsupported.length }];
  const checks = [
    { name: 'completeness', status: 'warn', detail: { en: 'Winter is not covered.', zh: '未提及冬季。' } },
  ];
  const source = { origin: 'library', location: 'Charges › p. 2', text: '', quote: 'North pier costs $215.' };
  parts.turns.add(
    turnSchema.parse({
      id: 'turn',
      conversationId,
      askedAt: Date.UTC(2031, 3, 3, 12),
      question,
      images: [{ mediaType: 'image/png', base64: 'QUJD' }],
      model: 'ollama:small',
      steps: [{ kind: 'search', startMs: 0, ms: 5, input: 'berth' }],
      sources: [
        { ...source, number: 1, document: 'fees.pdf', effectiveFrom: '2029-05-09', standing: 'superseded' },
        { ...source, number: 2, document: 'uncited.pdf' },
      ],
      text,
      figures,
      proposals: [],
      reply: {
        voice: 'model',
        draft: text,
        gate: { text, checks, edits: [], figures, length: 1, budget: 300, lists: [] },
      },
      ending: { outcome: 'answered', cut: false, timings: { firstTextMs: 1, totalMs: 2 }, ...ending },
    }),
  );
  const exports = exportHandlers(parts);
  async function saved(format, options = {}) {
    const { path } = await exports.save({
      conversationId,
      format,
      path: join(scratchFolder(), `note.${format}`),
      ...options,
    });
    return readFileSync(path);
  }
  return { exports, saved, folder, conversationId };
}

test('text for a chat has no Markdown and no dangling citations, but keeps its caveats', async () => {
  const { text } = await answered({ ending: { cut: true } }).exports.reply({ turnId: 'turn', withSources: false });
  expect(text.split('\n\n')).toEqual([
    'A berth costs $215 a week, and the deposit is $900 [not in the sources] (refundable).\n1. Insure it\n2. Register it',
    'Pier: North | Fee: $215',
    'Warning: fees.pdf has been superseded.',
    'Warning: This reply was cut short and may be incomplete.',
  ]);
});

test('a Chinese reply is marked and labelled in Chinese', async () => {
  const { exports } = answered({ text: '**注意：**押金为900元。[1]', unsupported: '900元' });
  const { text, html } = await exports.reply({ turnId: 'turn', withSources: true });
  expect(text).toMatch(
    /^注意：押金为900元【资料中无此数字】。\[1\].*来源\n\[1\] fees\.pdf · Charges › p\. 2 · 自 2029-05-09 起生效$/s,
  );
  expect(html).toContain('<strong>注意：</strong>');
});

test('a model’s markup and links stay text in an e-mail', async () => {
  const { exports } = answered({
    text: '<img src=x onerror=y>\n\n[Pay here](https://example.com/a) ![map](https://example.com/b)\n\n[1]: kept',
  });
  const { text, html } = await exports.reply({ turnId: 'turn', withSources: true });
  expect(html).not.toMatch(/<(img|a)\b/);
  expect(text).toContain('<img src=x onerror=y>\n\nPay here (https://example.com/a) map\n\n[1]: kept');
});

test.each(['docx', 'md', 'html'])(
  'a file note in %s has the date, the marked figure, the warnings and the cited source',
  async (format) => {
    const { text } = await read(
      `note.${format}`,
      await answered({ question: 'Is <b>a\u0001 berth</b> dear?' }).saved(format),
    );
    for (const part of [
      'Is <b>a berth</b> dear?',
      'April 2031',
      'ollama:small',
      '$900 [not in the sources]',
      'Pier: North | Fee: $215',
      'Winter is not covered.',
      'has been superseded',
      '[1] fees.pdf · Charges › p. 2 · in effect from 2029-05-09',
      'North pier costs $215.',
    ])
      expect(text).toContain(part);
    expect(text).not.toContain('uncited');
  },
);

test('a quoted document’s words never become Markdown', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...'*_`<>[]()!#-+|~&\\:=', 'amp;', 'b', '1. ', ' a '), { size: 'medium' }),
      async (signs) => {
        const words = `${signs.join('')}z`.replace(/ +/g, ' ').trim();
        expect((await read('a.md', asMarkdown([paragraph('body', words)]))).text).toBe(words);
      },
    ),
  ));

test('a trace holds the steps and the figures’ statuses, and no picture', async () => {
  const { version, turns } = JSON.parse(await answered().saved('json'));
  expect(version).toBe(1);
  expect(turns).toMatchObject([{ steps: [{ input: 'berth' }], figures: [{ status: 'unsupported' }] }]);
  expect(turns[0].images).toEqual([{ mediaType: 'image/png' }]);
});

test('a title cannot choose the folder, and a missing folder is named', async () => {
  const { exports, conversationId } = answered({ question: '../../etc: "fees"?' });
  expect(await exports.name({ conversationId })).toMatch(/^\d{4}-\d\d-\d\d etc fees$/);
  await expect(
    exports.save({ conversationId, format: 'md', path: join(scratchFolder(), 'no/a.md') }),
  ).rejects.toMatchObject({ code: 'no-folder' });
});

test('the command exports the latest conversation, but never one from outside the named client’s file', async () => {
  const { folder, conversationId } = answered();
  const out = scratchFolder();
  const run = (name, ...args) => briefdesk(['export', join(out, name), '--data', folder, ...args]);
  expect((await run('a.md', '--language', 'zh')).status).toBe(0);
  expect(readFileSync(join(out, 'a.md'), 'utf8')).toContain('未提及冬季。');
  expect((await run('b.md', '--client', 'Ada', '--conversation', conversationId)).status).toBe(2);
  expect(await run('c.pdf')).toMatchObject({ status: 2, stderr: expect.stringContaining('from the window') });
  expect(readdirSync(out)).toEqual(['a.md']);
});
