// Builds the desktop app for this platform into dist/. Arguments go to electron-builder, such as `--dir`.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ensureElectron } from './electron-runtime.js';

const executable = ensureElectron();
const runtime = process.platform === 'darwin' ? join(executable, '../../../..') : dirname(executable);
// The runtime at hand may be older than the `electron` package, where that could not download its own.
const { stdout: version } = spawnSync(executable, ['--print', 'process.versions.electron'], {
  encoding: 'utf8',
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
});

const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
const options = [`-c.electronDist=${runtime}`, `-c.electronVersion=${version.trim()}`, ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, [builder, ...options], { stdio: 'inherit' }).status ?? 1;
