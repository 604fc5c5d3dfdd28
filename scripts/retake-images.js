// Retakes the pictures in docs/images from the built app, on the sample practice and a real model or none:
//   npm run images -- [OLLAMA_MODEL]
// OLLAMA_HOST names the server, if it is not the usual one.
import { join } from 'node:path';
import { cacheFolder } from '../src/main/platform/folders';
import { launch } from '../tests/e2e/support/launch';
import { ensureDisplay } from './electron-runtime.js';

const [model] = process.argv.slice(2);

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
  await take('window.png', 'Trace', questions.en.slice(model ? 0 : 1, 3));
  // Chinese is shown with no model, which any machine can repeat.
  await app.set({ language: 'zh', theme: 'dark', model: 'none' });
  await take('window.zh.png', '把关', questions.zh.slice(0, 2));
} finally {
  await app.close();
  stopDisplay();
}
