import { expect, test } from 'vitest';
import { runGate } from '../../../src/main/agent/gate/gate';
import { readBuiltInLists } from '../../../src/main/phrases/built-in';
import { openPhrases } from '../../../src/main/phrases/phrases';
import { testParts } from '../../support/desk';
import { builtInPhrases, gate } from '../agent/gate/support';
import { rule, studio } from './support';

test('a phrase added by another desk on the folder is in force at once, and the result names its version', async () => {
  const first = studio();
  expect(await first.left('Kindly sign it.')).toBe('Kindly sign it.');
  await studio({ folder: first.folder }).add('kindly');
  const { text, lists } = await first.gate('Kindly sign it.');
  expect(text).toBe('Sign it.');
  expect(lists).toContainEqual({ name: 'Our phrases', version: 2 });
});

test('a built-in phrase can be switched off or removed, in its own script only, and that can be undone', async () => {
  const { phrases, find, left } = studio();
  const phrase = await find('根据我的了解');
  const off = await phrases.change({ id: phrase.id, listId: phrase.listId, rule: { ...phrase, enabled: false } });
  expect(await left('根据我的了解，费用不变。')).toBe('根据我的了解，费用不变。');
  expect(await left('根據我的了解，費用不變。')).toBe('費用不變。');
  await phrases.undo(off);
  expect(await left('根据我的了解，费用不变。')).toBe('费用不变。');
  const removal = await phrases.change({ id: phrase.id, listId: phrase.listId });
  expect(await find(phrase.text)).toBeUndefined();
  await phrases.undo(removal);
  expect(await find(phrase.text)).toEqual(phrase);
});

test('undoing one change leaves later ones, and going back to a version undoes them all', async () => {
  const { phrases, add, own } = studio();
  const texts = async () => (await own()).map(({ text }) => text);
  const first = await add('kindly');
  const second = await add('frankly put');
  await add('rest assured');
  await phrases.undo(second);
  expect(await texts()).toEqual(['kindly', 'rest assured']);
  const restored = await phrases.restore(first);
  expect(await texts()).toEqual(['kindly']);
  await phrases.undo(restored);
  expect(await texts()).toEqual(['kindly', 'rest assured']);
  expect((await phrases.versions({ listId: 'own' })).map(({ version }) => version)).toEqual([7, 6, 5, 4, 3, 2, 1]);
  await expect(phrases.restore({ listId: 'own', version: 99 })).rejects.toMatchObject({ code: 'no-such-version' });
});

test("an update brings new phrases and keeps the user's edits", () => {
  const parts = testParts();
  const { editing } = parts.phrases.studio;
  editing.change({ listId: 'en', id: 'en:Honestly' });
  editing.change({ listId: 'en', id: 'en:Frankly', rule: rule('Frankly put') });
  const updated = readBuiltInLists().map((list) =>
    list.id === 'en' ? { ...list, edition: 'next', rules: list.rules.set('en:Truthfully', rule('Truthfully')) } : list,
  );
  const { lists, versions } = openPhrases(parts, updated).studio;
  const texts = lists.phrasesOf('en').map(({ text }) => text);
  expect(['Truthfully', 'Frankly put', 'Frankly', 'Honestly'].map((text) => texts.includes(text))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(versions.history('en')[0]).toMatchObject({ version: 4, summary: { en: expect.stringContaining('updated') } });
});

test.each([
  ['  ', 'empty-phrase'],
  ['*', 'broad-phrase'],
  ['。', 'broad-phrase'],
  ['的', 'broad-phrase'],
  ['可以', 'broad-phrase'],
  ['is it', 'broad-phrase'],
  ['the *', 'broad-phrase'],
  ['.*', 'broad-phrase'],
  ['28 days', 'figure-phrase'],
  ['we * all * of * your * custom', 'slow-phrase'],
  ['so kind '.repeat(30), 'long-phrase'],
  ['Thank you. Come again.', 'several-sentences'],
  ['KINDLY!', 'duplicate-phrase'],
])('%j is refused as %s', async (text, code) => {
  const { add, own } = studio();
  await add('kindly');
  await expect(add(text)).rejects.toMatchObject({ code });
  expect(await own()).toHaveLength(1);
});

test('every built-in phrase can fire', () => {
  const silent = builtInPhrases.filter(({ text, language, scope, place }) => {
    const [fact, comma, stop] = {
      en: ['Fees rise.', ', ', '. '],
      'zh-Hans': ['费用上涨。', '，', '。'],
      'zh-Hant': ['費用上漲。', '，', '。'],
    }[language];
    const words = text.replaceAll('*', language === 'en' ? 'this' : '您');
    const draft =
      scope === 'words' ? words + comma + fact : place === 'closing' ? `${fact} ${words}${stop}` : words + stop + fact;
    return gate(draft).text.trim() !== fact;
  });
  expect(silent.map(({ text }) => text).join(' | ')).toBe('');
});

test("a client's profile overrides the practice's for that client alone, and goes when they are erased", async () => {
  const { desk, phrases, gate, left } = studio();
  const [ana, bo] = [await desk.clients.open({ name: 'Ana' }), await desk.clients.open({ name: 'Bo' })];
  const blank = { budgets: {}, checks: {}, lists: {}, neverRemove: [] };
  await phrases.saveProfile({
    clientId: null,
    profile: { ...blank, budgets: { SIMPLE_QUERY: 120 }, neverRemove: ['good luck'] },
  });
  await phrases.saveProfile({
    clientId: ana.id,
    profile: { ...blank, budgets: { SIMPLE_QUERY: 60 }, lists: { en: false }, checks: { tone: false } },
  });
  const reply = 'Great question! We guarantee approval. Good luck!';
  expect(await gate(reply, ana.id)).toMatchObject({ text: reply, budget: 60 });
  expect((await gate(reply, ana.id)).checks.every(({ status }) => status === 'pass')).toBe(true);
  expect(await left(reply, bo.id)).toBe('We guarantee approval. Good luck!');
  expect((await gate(reply, bo.id)).budget).toBe(120);
  await desk.clients.erase({ id: ana.id });
  expect((await phrases.profile({ clientId: ana.id })).profile).toEqual(blank);
});

test('a proposed change can protect words and switch off a check, but never the figure check', () => {
  const { phrases } = testParts();
  const run = (draft) =>
    runGate(draft, { question: '', intent: 'SIMPLE_QUERY', budget: 300, sources: [], rules: phrases.rulesFor(null) });
  phrases.protect(' Good luck! ', null);
  expect(run('Sure! Fees rise. Good luck!').text).toBe('Fees rise. Good luck!');
  phrases.setCheck('redundancy', false, null);
  expect(run('Sure! Fees rise.').text).toBe('Sure! Fees rise.');
  expect(() => phrases.setCheck('figures', false, null)).toThrow('only by hand');
  expect(run('It is $5.').figures).toMatchObject([{ status: 'unsupported' }]);
});

test("a list of the user's can be made and deleted, and a built-in one cannot be deleted", async () => {
  const { phrases, left } = studio();
  const { id } = await phrases.addList({ name: 'Tax' });
  await expect(phrases.addList({ name: 'tax' })).rejects.toMatchObject({ code: 'list-name-taken' });
  await phrases.change({ listId: id, rule: rule('kindly') });
  expect(await left('Kindly sign.')).toBe('Sign.');
  await phrases.removeList({ id });
  expect(await left('Kindly sign.')).toBe('Kindly sign.');
  await expect(phrases.removeList({ id: 'en' })).rejects.toMatchObject({ code: 'list-stays' });
});

test('a sentence leads to its rule, and a phrase that is off to those that still remove its words', async () => {
  const { phrases, left } = studio();
  expect(await phrases.matching({ text: '祝您申请顺利' })).toEqual(['zh-Hans:祝您*', 'zh-Hant:祝您*']);
  const text = '希望以上信息对您有所帮助';
  await phrases.changeMany({ ids: [`zh-Hans:${text}`], action: 'off' });
  const others = await phrases.removing({ texts: [text] });
  expect(others.map((phrase) => phrase.text)).toContain('希望*有所帮助');
  const [made] = await phrases.changeMany({ ids: others.map(({ id }) => id), action: 'off' });
  expect(await left(`费用不变。${text}。`)).toContain(text);
  expect(await phrases.removing({ texts: [text] })).toEqual([]);
  await phrases.undo(made);
  expect(await left(`费用不变。${text}。`)).toBe('费用不变。');
});

test('each version gives its phrases as they were before and after', async () => {
  const { phrases, find } = studio();
  const { id, listId, ...phrase } = await find('Frankly');
  await phrases.change({ id, listId, rule: { ...phrase, scope: 'clause' } });
  await phrases.undo((await phrases.changeMany({ ids: [id], action: 'remove' }))[0]);
  const changes = (await phrases.versions({ listId })).map((version) =>
    version.changes.map(({ before, after }) => [before?.scope, after?.scope]),
  );
  expect(changes).toEqual([[[undefined, 'clause']], [['clause', undefined]], [['words', 'clause']], []]);
});
