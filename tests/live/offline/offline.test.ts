import { execFile, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Document, Packer, Paragraph } from 'docx';
import { expect, it, onTestFinished } from 'vitest';
import { ensureDisplay, ensureElectron } from '../../../scripts/electron-runtime.js';
import { scratchFolder } from '../../support/desk';

const job = fileURLToPath(new URL('job.ts', import.meta.url));
const onlyLoopback = [
  '--map-root-user',
  '--net',
  'sh',
  '-c',
  'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"',
  'sh',
];
const canIsolate = spawnSync('unshare', [...onlyLoopback, 'true']).status === 0;

it.runIf(canIsolate)(
  'does the main job in a network namespace with only loopback, and never tries to leave',
  async () => {
    ensureElectron();
    onTestFinished(await ensureDisplay());
    const children = [new Paragraph('The office is open from 9 am to 5 pm.')];
    const documents = scratchFolder({
      'fees.md': '# Fees\n\nThe lodgement fee is $415.',
      'hours.docx': await Packer.toBuffer(new Document({ sections: [{ children }] })),
    });
    // The namespace has a loopback of its own, so the job starts its own Ollama there.
    const { BRIEFDESK_LIVE_HOST: _, ...env } = process.env;
    const command = [...onlyLoopback, process.execPath, '--import', 'tsx', job, documents];
    const { stdout } = await promisify(execFile)('unshare', command, { env });

    expect(JSON.parse(stdout)).toEqual({
      interfaces: ['lo'],
      imported: ['ready', 'ready'],
      // A model this small may overlook the answer, so the words are checked on the quotation.
      quoted: expect.stringContaining('$415'),
      turn: {
        outcome: expect.stringMatching(/^(answered|not-found)$/),
        sources: expect.arrayContaining(['fees.md']),
        usedModel: true,
      },
      search: 'hybrid',
      healthy: true,
      logged: 0,
      attemptsToLeave: 0,
    });
  },
);
