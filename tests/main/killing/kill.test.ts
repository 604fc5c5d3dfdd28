import { spawn } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import fc from 'fast-check';
import { build } from 'vite';
import { expect, it } from 'vitest';
import aliases from '../../../aliases.cjs';
import { appRoot } from '../../../src/main/platform/resources';
import { scratchFolder } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

// `BRIEFDESK_KILLS=100` runs the full hundred, in groups of 10 that each have a data folder.
const KILLS = Number(process.env.BRIEFDESK_KILLS ?? 4);
const GROUP = 10;
const works = ['importing', 'answering', 'editing', 'restoring'];
const moments = fc.sample(fc.noBias(fc.nat(1000)), { seed: 189, numRuns: KILLS });

/** Built once, beside links to the app's files: compiling it at each start would take longer than its work. */
async function buildVictim() {
  const folder = scratchFolder({ 'package.json': '{"type": "module"}' });
  for (const name of ['node_modules', 'out', 'resources'])
    symlinkSync(join(appRoot, name), join(folder, name), 'junction');
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: aliases.resolve,
    build: { ssr: join(import.meta.dirname, 'victim.ts'), outDir: join(folder, 'built') },
  });
  return join(folder, 'built', 'victim.js');
}

/** Runs the victim. Once it has timed one step of its work, it is killed `share` of the way through the next two. */
async function run(args, env, share) {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = new Promise((resolve) => child.on('exit', (status, signal) => resolve(signal ?? status)));
  const messages = [];
  for await (const line of createInterface({ input: child.stdout })) {
    const message = JSON.parse(line);
    messages.push(message);
    if (message.stepMs) setTimeout(() => child.kill('SIGKILL'), 2 * share * message.stepMs);
  }
  return { messages, ending: await ended };
}

/** What the folder must hold and must not, from what the killed processes had confirmed. */
function openLedger() {
  const [begun, kept, gone] = [new Set(), new Set(), new Set()];
  let swap;
  function swapped() {
    for (const word of swap.out) kept.delete(word) && gone.add(word);
    for (const word of swap.in) kept.add(word);
    swap = undefined;
  }
  return {
    begun,
    note(message) {
      if (message.begun) begun.add(message.begun);
      if (message.confirmed) kept.add(message.confirmed);
      if (message.swapping) swap = message.swapping;
      if (message.swapped) swapped();
    },
    check({ passages, notes, turns, failures, searches }) {
      const answered = turns.filter(({ outcome }) => outcome !== 'stopped').map(({ word }) => word);
      const held = new Set([...Object.keys(passages), ...notes, ...answered]);
      // An edit or a restore that was cut short has happened wholly, or not at all.
      if (swap && !held.has(swap.out[0])) swapped();
      swap = undefined;
      expect([...kept].filter((word) => !held.has(word))).toEqual([]);
      expect([...gone].filter((word) => held.has(word))).toEqual([]);
      expect(turns.filter(({ outcome }) => !outcome)).toEqual([]);
      expect(failures).toEqual([]);
      expect(new Set(Object.values(passages)).size).toBeLessThan(2);
      for (const [word, hits] of Object.entries(searches)) expect(hits, word).toBe(passages[word] ?? 0);
    },
  };
}

const groups = Array.from({ length: Math.ceil(KILLS / GROUP) }, (_, group) => group * GROUP);

it.each(groups)(
  'loses nothing confirmed when killed at random moments, from kill %i',
  { timeout: 900_000 },
  async (first) => {
    const ollama = await scriptedOllama([{ text: ['The charge ', 'is $100.', ' [1]'], pieceDelayMs: 10 }]);
    const scratch = scratchFolder({ 'data/settings.json': JSON.stringify(ollama.settings) });
    const [ledger, victim] = [openLedger(), await buildVictim()];
    const last = Math.min(first + GROUP, KILLS);
    for (let kill = first; kill <= last; kill++) {
      const work = kill < last ? works[kill % works.length] : 'nothing';
      const env = { WORDS_TO_SEARCH: JSON.stringify([...ledger.begun].filter((word) => !word.endsWith('x'))) };
      const { messages, ending } = await run([victim, scratch, work, String(kill)], env, moments[kill] / 1000);
      expect(messages.filter(({ warning }) => warning)).toEqual([]);
      expect(ending).toBe(kill < last ? 'SIGKILL' : 0);
      ledger.check(messages[0].report);
      messages.forEach(ledger.note);
    }
  },
);
