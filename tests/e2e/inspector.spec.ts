import { readFileSync } from 'node:fs';
import { fillIn } from '../../src/shared/wording';
import { expect, test } from './support';
import { appWithModel } from './support/scripted';

const { app, model } = appWithModel();

const SCREENS = ['inspector', 'learning', 'phrases', 'transcript'];
const catalogues = Object.fromEntries(
  SCREENS.map((name) => [name, JSON.parse(readFileSync(`src/renderer/screens/${name}/words.json`, 'utf8'))]),
);

/** One made-up practice in each language. */
const PRACTICES = {
  en: {
    documents: {
      'Harbour permits':
        '# Harbour permit\n\nThe harbour permit costs $640.\n\n# Replacement card\n\nA lost harbour permit card costs $35 to replace.',
      'Orchard permits': 'The orchard permit costs $215.',
      'Proposed charges': 'The orchard permit costs $190.',
      'Pilot licences': 'A pilot licence lasts 18 months.',
      'Ferry passes': 'A ferry pass costs $72.',
    },
    wrongPassage: {
      question: 'How much does the harbour permit cost?',
      wrong: 'A lost harbour permit card costs $35 to replace',
      right: 'The harbour permit costs $640',
    },
    superseded: {
      question: 'How much does the orchard permit cost?',
      document: 'Orchard permits',
      wrong: 'The orchard permit costs $190',
      right: 'The orchard permit costs $215',
    },
    misread: {
      question: 'How long does a pilot licence last?',
      wrong: 'A pilot licence lasts 28 months',
      right: 'A pilot licence lasts 18 months',
      again: '飞行员执照的有效期是多久？',
    },
    phrase: {
      question: 'How much does a ferry pass cost?',
      text: 'per person',
      draft: 'A ferry pass costs $72 per person',
    },
  },
  zh: {
    documents: {
      摊位许可: '# 摊位许可\n\n摊位许可的费用是860元。\n\n# 补办\n\n摊位许可证遗失，补办费用是45元。',
      养蜂登记: '养蜂登记的费用是310元。',
      收费草案: '养蜂登记的费用是280元。',
      导游证: '导游证的有效期是24个月。',
      缆车票: '缆车票的费用是95元。',
    },
    wrongPassage: {
      question: '摊位许可的费用是多少？',
      wrong: '摊位许可证遗失，补办费用是45元',
      right: '摊位许可的费用是860元',
    },
    superseded: {
      question: '养蜂登记的费用是多少？',
      document: '养蜂登记',
      wrong: '养蜂登记的费用是280元',
      right: '养蜂登记的费用是310元',
    },
    misread: {
      question: '导游证的有效期是多久？',
      wrong: '导游证的有效期是42个月',
      right: '导游证的有效期是24个月',
      again: '导游证多长时间有效？',
    },
    phrase: { question: '缆车票的费用是多少？', text: '每位乘客', draft: '每位乘客缆车票的费用是95元' },
  },
};

for (const [language, { documents, wrongPassage, superseded, misread, phrase }] of Object.entries(PRACTICES)) {
  const say = (key, blanks = {}, screen = 'inspector') => fillIn(catalogues[screen][key][language], language, blanks);
  const inspector = () => app.page.getByRole('complementary', { name: say('inspector') });
  const part = (key) => inspector().getByRole('region', { name: say(key), exact: true });
  const press = (name, within = inspector()) => within.getByRole('button', { name, exact: true }).first().click();
  const dialog = () => app.page.getByRole('dialog');
  const lastReply = () => app.page.locator('article[aria-busy="false"]').last().locator('[data-phrases]');
  const stop = language === 'zh' ? '。' : '.';

  /** The model writes a sentence and cites the source that holds `words`, or finds nothing if it was given none. */
  function modelWrites(sentence, words = sentence) {
    model.says(({ messages }) => {
      const sources = messages.flatMap(({ content }) => content.split(/^(?=\[\d+\] )/m));
      const mark = sources.find((source) => /^\[\d/.test(source) && source.includes(words))?.match(/^\[\d+\]/)[0];
      return mark ? `${sentence} ${mark}${stop}` : 'NOT_FOUND';
    });
  }

  async function askAndInspect(question) {
    await app.menu('new-conversation');
    await expect(app.page.locator('article')).toHaveCount(0);
    const turn = await app.ask(question);
    if (!(await inspector().isVisible())) await turn.getByTitle(say('inspect', {}, 'transcript')).click();
    await inspector()
      .getByRole('tab', { name: say('trace') })
      .click();
    return turn;
  }

  test.describe(language, () => {
    test.beforeAll(async () => {
      await app.set({ language });
      for (const [title, text] of Object.entries(documents))
        await app.call('library.addText', { title, text, clientId: null });
    });

    test('the wrong passage was used: the right one is in view, and answers again', async () => {
      modelWrites(wrongPassage.wrong);
      await askAndInspect(wrongPassage.question);
      await expect(part('used').locator('[data-passage]', { hasText: wrongPassage.wrong })).toContainText(say('cited'));
      const right = part('findings').locator('[data-passage]', { hasText: wrongPassage.right });
      await expect(right).toContainText(say('uncited'));
      await app.axe();
      modelWrites(wrongPassage.right);
      await press(say('answer-with'), right);
      await expect(lastReply()).toContainText(wrongPassage.right);
      expect(model.requests().at(-1)).not.toContain(wrongPassage.wrong);

      await press(say('compare'));
      await expect(dialog().locator('ins', { hasText: wrongPassage.right.match(/\d+/)[0] })).toBeVisible();
      await expect(dialog()).toContainText(say('only-here'));
      await app.axe();
      await app.page.keyboard.press('Escape');
    });

    test('the right passage was superseded: the inspector says so, and puts it back in force', async () => {
      const { id } = (await app.call('library.documents', { clientId: null })).find(
        ({ name }) => name === superseded.document,
      );
      await app.call('library.edit', { id, superseded: true });
      modelWrites(superseded.wrong);
      await askAndInspect(superseded.question);
      await expect(part('findings')).toContainText(say('best-superseded', superseded));
      await expect(part('findings')).toContainText(superseded.right);
      await press(say('put-in-force'), part('findings'));
      await expect(part('findings')).toContainText(say('in-force-now'));
      modelWrites(superseded.right);
      await press(say('answer-with'), part('findings'));
      await expect(lastReply()).toContainText(superseded.right);
    });

    test('the model misread its source: both are shown, and a correction sticks', async () => {
      modelWrites(misread.wrong, misread.right);
      const turn = await askAndInspect(misread.question);
      await expect(part('findings')).toContainText(language === 'zh' ? '读错' : 'misread');
      await expect(part('findings').locator('[data-passage]')).toContainText(misread.right);
      await press(say('write-correction'));
      await dialog()
        .getByLabel(say('correction', {}, 'learning'))
        .fill(misread.right + stop);
      await press(say('save', {}, 'learning'), dialog());
      await expect(turn).toContainText(misread.right);

      modelWrites(misread.right);
      await askAndInspect(misread.again);
      await expect(part('account')).toContainText(say('gave-corrections', { count: 1 }));
    });

    test('a phrase removed too much: the removal leads to its phrase, and can be put back', async () => {
      await app.call('phrases.change', { listId: 'own', rule: await app.call('phrases.propose', phrase) });
      modelWrites(phrase.draft, phrase.draft.match(/\d+/)[0]);
      await askAndInspect(phrase.question);
      await expect(lastReply()).not.toContainText(phrase.text);
      await expect(part('account')).toContainText(`“${phrase.text}”`);
      await press(say('see-gate'));
      await expect(inspector().locator('del')).toContainText(phrase.text);

      await part('draft').getByRole('listitem').getByRole('button').first().click();
      await dialog().getByRole('switch').press('Space');
      await press(say('save', {}, 'phrases'), dialog());
      await expect(part('draft')).toContainText(say('phrase-off'));
      await press(say('undo-named', phrase));
      await expect(lastReply()).toContainText(phrase.text);
      await expect(inspector().locator('ins')).toContainText(phrase.text);
      await app.axe();
      await askAndInspect(phrase.question);
      await expect(lastReply()).toContainText(phrase.text);
    });
  });
}
