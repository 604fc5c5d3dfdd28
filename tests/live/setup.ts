import { setUpEmbedder, startLiveModel } from '../../scripts/live';

/** Tests read these with `inject('ollamaHost')` and `inject('ollamaModel')`. */
export default async function setup({ provide }) {
  for (const name of ['BRIEFDESK_DATA', 'OLLAMA_HOST', 'ANTHROPIC_API_KEY']) delete process.env[name];
  setUpEmbedder();
  const { host, model, stop } = await startLiveModel();
  console.error(`Live tests run on ${model}.`);
  provide('ollamaHost', host);
  provide('ollamaModel', model);
  return stop;
}
