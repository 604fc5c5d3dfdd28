import fc from 'fast-check';
import { expect, test } from 'vitest';
import { embeddedTextsOf, windowsOf } from '../../../src/main/library/index/windows';
import { briefdesk, scratchFolder } from '../../support/desk';
import { libraryOf } from '../../support/library';

const files = {
  'forms.csv': 'Form,Purpose\nK-41,Change of address\nK-14,Lost card\nJ-41,Name change\n',
  'occupations.csv': 'Code,Occupation\n261313,Software engineer\n261312,Developer programmer\n',
  'visas.md':
    '# Visas\n\n## Subclass 189\nThe pass mark is 65 points.\n\n## Subclass 190\nThe pass mark is 70 points.\n\n## Subclass 190 stay\nHolders live in the state for two years.',
  '體檢.md': '# 體檢\n申請人須在遞交後２８天內完成體檢。',
  'parking.txt': 'Visitors use the basement, level 2.',
};

test('finds across scripts, widths, codes, file names and languages by keywords alone', async () => {
  const { best, search } = await libraryOf(files);
  const found = {
    申请人体检: '２８天',
    '28天': '２８天',
    'Ｋ－４１': 'Change of address',
    k41: 'Change of address',
    'form K-14': 'Lost card',
    261313: 'Software engineer',
    parking: 'basement',
    软件工程师: '261313',
    'When is the medical examination due?': '體檢',
  };
  for (const [question, words] of Object.entries(found)) expect((await best(question)).text, question).toContain(words);
  expect(await search('261313')).toMatchObject({ mode: 'keyword', relevant: true, hits: [{ location: 'row 2' }] });
});

test('a follow-up keeps its context’s topic and takes its own code', async () => {
  const { best } = await libraryOf(files);
  expect((await best('那190呢？', { context: ['What is the pass mark for the 189?'] })).text).toContain('70 points');
  expect((await best('and the pass mark?', { context: ['Tell me about the 190'] })).text).toContain('70 points');
});

test('a sum joined to its currency, and a kind’s letter, are words', async () => {
  const { best } = await libraryOf({
    'a.txt': 'Holders of a Mooring permit A pay AUD1,340.00.',
    'b.txt': 'Holders of a Mooring permit B pay AUD2,980.00.',
  });
  for (const [text, document] of [
    ['2,980', 'b.txt'],
    ['1340澳元', 'a.txt'],
    ['Mooring permit A', 'a.txt'],
  ])
    expect((await best(text)).document, text).toBe(document);
});

test('one shared word does not make a passage relevant', async () => {
  const { search } = await libraryOf(files);
  const result = await search('Which oven level suits sourdough bread with a thick crust?');
  expect(result).toMatchObject({ relevant: false, hits: [{ document: 'parking.txt' }] });
});

test('a library of one passage can be relevant', async () => {
  const { search } = await libraryOf({ 'a.txt': 'The fee is $50 for each visa.' });
  expect((await search('usual visa fee')).relevant).toBe(true);
});

test('no question is taken for query syntax', async () => {
  const { search, notices } = await libraryOf(files);
  const awkward = fc.constantFrom(
    '"pass',
    "mark' OR 1=1 --",
    'terms:189',
    '~fee',
    '(',
    '\0',
    '\ud800',
    'NOT',
    '体',
    ' ',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(awkward, fc.string({ unit: 'binary' }))), async (parts) => {
      for (const { score } of (await search(parts.join(''))).hits) expect(score).toBeGreaterThan(0);
    }),
    { numRuns: 40 },
  );
  expect((await search('pass mark '.repeat(5000))).relevant).toBe(true);
  expect(notices.filter(({ kind }) => kind === 'warning')).toEqual([]);
});

test('windows lose no letter, and none is too long for the embedder', () => {
  const piece = fc.constantFrom('The fee is $4,910. ', 'word ', '申请人须提交材料', '。', '\n', 'x'.repeat(300), ' | ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      expect(windowsOf(text).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      for (const window of embeddedTextsOf({ text, place: { headings: ['Fees'] } }))
        expect(window.length).toBeLessThan(510);
    }),
  );
});

test('the command line imports, reports a failure, and searches in batches', async () => {
  const env = { BRIEFDESK_DATA: scratchFolder() };
  const imported = await briefdesk(['import', scratchFolder({ ...files, 'bad.pdf': 'no PDF' }), '--json'], { env });
  expect([imported.status, imported.stderr]).toEqual([1, expect.stringMatching(/^1 file could not be read.*bad\.pdf/)]);
  expect(JSON.parse(imported.stdout).documents).toContainEqual({
    path: expect.stringContaining('bad.pdf'),
    status: 'failed',
    passages: 0,
    reason: expect.any(String),
  });

  const { stdout } = await briefdesk(['search', '--batch', '--limit', '1'], {
    env,
    input: '{"text":"pass mark 189"}\n{}\n',
  });
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first.hits).toMatchObject([{ document: 'visas.md', location: 'Visas › Subclass 189' }]);
  expect(second).toHaveProperty('error');
  expect((await briefdesk(['search', 'fee', '--limit', '0'], { env })).status).toBe(2);
});
