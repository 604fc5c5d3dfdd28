// Retakes the pictures in docs/images from the built app, on the sample practice and a real model or none:
//   npm run images -- [OLLAMA_MODEL]
// OLLAMA_HOST names the server, if it is not the usual one.
import { join } from 'node:path';
import { cacheFolder } from '../src/main/platform/folders';
import { launch } from '../tests/e2e/support/launch';
import { ensureDisplay } from './electron-runtime.js';

const [model] = process.argv.slice(2);

/** Each has a right statement and a wrong one. */
const DRAFTS = {
  en: 'Check this: The 189 visa needs at least 65 points. The main applicant for a subclass 500 pays $1,600.',
  zh: '帮我核对一下：189签证至少需要65分。500签证主申请人的申请费是1,600澳元。',
};

const stopDisplay = await ensureDisplay();
const app = await launch({
  settings: { model: model ? `ollama:${model}` : 'none', saveExperience: false },
  env: { BRIEFDESK_CACHE: cacheFolder(), OLLAMA_HOST: process.env.OLLAMA_HOST },
});

async function take(name, tab, questions) {
  await app.menu('new-conversation');
  await app.page.locator('article').first().waitFor({ state: 'detached' });
  for (const question of questions) await app.ask(question);
  await app.page.getByRole('tab', { name: tab }).click();
  await app.page.mouse.move(0, 0);
  await app.screenshot(join(import.meta.dirname, '../docs/images', name));
}

try {
  await app.resize(1920, 1140, 1.5);
  await app.call('library.loadSample');
  for (const name of ['Li Wei (sample)', 'Priya Nair (sample)']) await app.call('clients.open', { name });
  // The first question also pays for loading the models, so it is kept out of the picture.
  await app.ask('What does a first consultation cost?');
  await app.menu('toggle-inspector');
  const questions = await app.call('library.sampleQuestions');
  await take('window.png', 'Gate', [questions.en[0], DRAFTS.en]);
  // Chinese is shown with no model, which any machine can repeat.
  await app.set({ language: 'zh', theme: 'dark', model: 'none' });
  await take('window.zh.png', '把关', [DRAFTS.zh]);
} finally {
  await app.close();
  stopDisplay();
}
