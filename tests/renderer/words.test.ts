import { expect, test } from 'vitest';

const catalogues = import.meta.glob(['../../src/renderer/**/words.json', '../../resources/messages/terms.json'], {
  eager: true,
  import: 'default',
});
const entries = Object.entries(catalogues).flatMap(([file, words]) =>
  Object.entries(words).map(([key, wording]) => ({ where: `${file} ${key}`, ...wording })),
);

const blanksOf = (message) => [...new Set(message.match(/(?<=(?<!(?:one|other|=\d+) ?)\{)\w+(?=[,}])/g))].sort();
const withoutBlanks = (message) => message.replace(/\{.*\}/g, '');
const NAMES = /\b(Briefdesk|Ollama|Claude|Word|Markdown|Perplexica|Vane|SearXNG|[A-Z\d]+)\b/g;

test('no text of the window is left untranslated', () => {
  expect(entries.length).toBeGreaterThan(200);
  const untranslated = entries.filter(
    ({ en, zh }) =>
      !en || !zh || (!/\p{Script=Han}/u.test(zh) && /[a-z]{3}/.test(withoutBlanks(zh).replace(NAMES, ''))),
  );
  expect(untranslated).toEqual([]);
});

test('a translation asks for no blank that the English is not given', () => {
  expect(entries.filter(({ en, zh }) => blanksOf(zh).some((blank) => !en.includes(`{${blank}`)))).toEqual([]);
});

test('the Chinese says 您 and 更正 throughout, and shows no name from the code', () => {
  const messages = import.meta.glob('../../resources/messages/*.json', { eager: true, import: 'default' });
  const fromDesk = Object.values(messages).flatMap((catalogue) => Object.values(catalogue));
  expect([...entries, ...fromDesk].filter(({ zh }) => /你|纠正/.test(zh))).toEqual([]);
  expect(entries.filter(({ zh }) => /\b(?!ANTHROPIC|OLLAMA|HF_)[a-z]+_[a-z]+\b/i.test(withoutBlanks(zh)))).toEqual([]);
});
