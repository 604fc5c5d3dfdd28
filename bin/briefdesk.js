#!/usr/bin/env node
import { readFileSync } from 'node:fs';

/** SQLite's native module loads with the command line itself, so this one fault cannot be reported from inside. */
function explain(error) {
  if (error.code !== 'ERR_DLOPEN_FAILED') throw error;
  const messages = JSON.parse(readFileSync(new URL('../resources/messages/faults.json', import.meta.url), 'utf8'));
  console.error(messages['native-missing'].en);
  process.exit(1);
}

if (process.argv.length > 2) await import('../out/main/cli.js').catch(explain);
else await (await import('../scripts/electron-runtime.js')).openWindow();
