// How long a 300-word draft takes to check, beside how long a local model takes to write as many words.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { setUpEmbedder, startLiveModel } from '../scripts/live';
import { withScratchParts } from '../scripts/scratch-parts';
import { checkOwnDraft } from '../src/main/agent/draft-check';
import { complete } from '../src/main/models/chat';
import { appRoot } from '../src/main/platform/resources';
import { splitSentences } from '../src/main/text/sentences';
import { megabytes } from './memory';

const WORDS = 300;
const REQUEST = 'Write a long, detailed letter to a client on how to prepare an application for a residence permit.';
const wordsIn = (text: string) => text.split(/\s+/).filter(Boolean).length;
const { signal } = new AbortController();

async function timed<Result>(work: () => Promise<Result>): Promise<[seconds: number, Result]> {
  const began = performance.now();
  const result = await work();
  return [(performance.now() - began) / 1000, result];
}

const { values } = parseArgs({ options: { host: { type: 'string' }, model: { type: 'string' } } });
setUpEmbedder();
const named = values.host && values.model && { host: values.host, model: values.model, async stop() {} };
const { host, model, stop } = named || (await startLiveModel());
process.env.OLLAMA_HOST = host;

await withScratchParts(async (parts) => {
  await parts.library.import([join(appRoot, 'bench/practices/residence/docs')], { clientId: null });
  const chat = parts.models.chat(`ollama:${model}`, null);
  if (!chat) throw new Error('The benchmark needs a model.');
  const write = (maxTokens: number) =>
    complete(chat, { system: '', messages: [{ role: 'user', text: REQUEST }], maxTokens, signal });
  await write(1);
  const [writing, letter] = await timed(() => write(2 * WORDS));

  // The library's own statements, reworded a little: one that is word for word would need no model.
  const catalogue = parts.library.catalogue({ clientId: null });
  const statements = catalogue.entries
    .flatMap(catalogue.read)
    .flatMap(({ text, cells }) => (cells ? [] : splitSentences(text).slice(0, 2)))
    .flatMap(({ text }) => (/^[A-Z][ -~]{40,200}\.$/.test(text) ? text.replace(/\.$/, ', as things stand.') : []));
  const text = statements.reduce((draft, one) => (wordsIn(draft) < WORDS ? `${draft} ${one}` : draft));
  const check = () => checkOwnDraft({ text, clientId: null, model: 'none', signal }, parts);
  const [cold, { claims }] = await timed(check);
  parts.entailment.forget();
  const [warm] = await timed(check);

  const toWrite = (writing * wordsIn(text)) / wordsIn(letter);
  const against = (seconds: number) => `${seconds.toFixed(1)} s, ${(seconds / toWrite).toFixed(2)}×`;
  console.log(
    `${model} writes ${wordsIn(text)} words in ${toWrite.toFixed(1)} s, at its rate over ${wordsIn(letter)}.`,
  );
  console.log(`${claims.length} statements are checked in ${against(warm)} (target: under 0.5×).`);
  console.log(`With the checking model's loading: ${against(cold)}.`);
  const loaded = megabytes();
  parts.entailment.close();
  console.log(`Memory with workers: ${loaded} MB (target: under 2,500); ${megabytes()} MB once it is unloaded.`);
}).finally(stop);
