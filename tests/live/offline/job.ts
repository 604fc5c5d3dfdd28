// The main job, from the command line and in the real window, wherever this is started. Prints what it saw as JSON.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { startLiveModel } from '../../../scripts/live';
import { cacheFolder } from '../../../src/main/platform/folders';
import { launch } from '../../e2e/support/launch';

const [documents] = process.argv.slice(2);
const { host, model, stop } = await startLiveModel();
const app = await launch({
  settings: { ollamaHost: host, model: `ollama:${model}` },
  env: { BRIEFDESK_CACHE: cacheFolder() },
});
const briefdesk = (...args) =>
  JSON.parse(
    execFileSync(process.execPath, ['bin/briefdesk.js', ...args, '--json', '--data', app.folder], { encoding: 'utf8' }),
  );

/** The kernel's count of attempts to reach an IPv4 address that there is no route to. */
function attemptsToLeave() {
  const [names, counts] = readFileSync('/proc/net/snmp', 'utf8')
    .split('\n', 2)
    .map((line) => line.split(' '));
  return Number(counts[names.indexOf('OutNoRoutes')]);
}

try {
  const imported = briefdesk('import', documents).documents.map(({ status }) => status);
  const shown = await app.ask('How much is the lodgement fee?');
  const turn = await app.call('conversations.turn', { id: await shown.getAttribute('data-turn') });
  const backup = join(app.scratch, 'backup');
  briefdesk('backup', backup);
  await app.call('backups.restore', { path: backup });
  const seen = {
    interfaces: Object.keys(networkInterfaces()),
    imported,
    turn: {
      outcome: turn.ending.outcome,
      sources: turn.sources.map(({ document }) => document),
      usedModel: turn.steps.some(({ usage }) => usage?.outputTokens > 0),
    },
    quoted: briefdesk('ask', 'How much is the lodgement fee?', '--model', 'none').text,
    search: (await app.call('library.search', { text: 'lodgement fee', clientId: null })).mode,
    healthy: briefdesk('doctor').ok,
    logged: (await app.call('privacy.log', {})).total,
    attemptsToLeave: attemptsToLeave(),
  };
  console.log(JSON.stringify(seen));
} finally {
  await app.close();
  await stop();
}
