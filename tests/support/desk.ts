import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Conf from 'conf';
import { onTestFinished } from 'vitest';
import { openNodeDesk } from '../../src/main/cli/session';
import { closeParts, openParts } from '../../src/main/desk/parts';
import { keysForThisRun } from '../../src/main/platform/keys';
import { appRoot } from '../../src/main/platform/resources';
import { forkNode } from '../../src/main/platform/worker';

/** A folder holding `files`, removed after the test. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'briefdesk-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A real desk on a scratch data folder, closed after the test. */
export function testDesk({ folder = scratchFolder(), model = undefined } = {}) {
  const notices = [];
  const desk = openNodeDesk(folder, { model, notify: (notice) => notices.push(notice) });
  onTestFinished(() => desk.close());
  return { desk, folder, notices };
}

/** The parts behind a desk, for testing one of them. */
export function testParts({ folder = scratchFolder(), spawn = forkNode } = {}) {
  const notices = [];
  const parts = openParts({
    folder,
    keys: keysForThisRun(),
    spawn,
    notify: (notice) => notices.push(notice),
    openSettingsFile: (cwd) => new Conf({ cwd, configName: 'settings' }),
  });
  onTestFinished(() => closeParts(parts));
  return { ...parts, notices };
}

/** Runs the built command line. */
export function briefdesk(args, { input = '', env = {} } = {}) {
  const child = spawn(process.execPath, [join(appRoot, 'bin/briefdesk.js'), ...args], {
    env: { ...process.env, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {}).end(input);
  return new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
}
