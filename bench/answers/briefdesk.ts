import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createWarmer } from '../../src/main/agent/warmer';
import { openNodeDesk } from '../../src/main/cli/session';
import type { Desk } from '../../src/main/desk';
import { attemptOf, sum } from '../../src/main/evaluation/attempt';
import type { ChatModel } from '../../src/main/models/chat';
import { appRoot } from '../../src/main/platform/resources';
import type { Contender } from './contender';

/** A desk on a new data folder that holds these documents. */
export async function deskWith(documents: string, folder: string): Promise<Desk> {
  const command = [join(appRoot, 'bin', 'briefdesk.js'), 'import', documents, '--data', folder];
  await promisify(execFile)(process.execPath, command);
  const desk = openNodeDesk(folder);
  // One question must not learn from another.
  await desk.settings.update({ saveExperience: false });
  return desk;
}

export function briefdesk({ conversations }: Desk, model?: ChatModel): Contender {
  const ask = async (question: Omit<Parameters<typeof conversations.ask>[0], 'conversationId'>) =>
    conversations.ask({ ...question, conversationId: (await conversations.create({ clientId: null })).id });
  return {
    async prime() {
      // Starts the embedder and opens the index, which the baselines did while indexing.
      await ask({ text: 'What is the filing fee?', model: 'none' });
      if (model) await createWarmer().warm(model);
    },
    async answer({ text, history }) {
      const began = performance.now();
      const turn = await ask({ text, history, model: model?.ref ?? 'none' });
      const gateMs = sum(turn.steps.map(({ kind, ms }) => (kind === 'gate' ? ms : 0)));
      return { ...attemptOf(turn), totalMs: performance.now() - began, gateMs, intent: turn.intent?.type };
    },
  };
}
