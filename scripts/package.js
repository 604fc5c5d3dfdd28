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

const require = createRequire(import.meta.url);
const builder = require.resolve('electron-builder/cli.js');
const options = [`-c.electronDist=${runtime}`, `-c.electronVersion=${version.trim()}`, ...process.argv.slice(2)];
let { status } = spawnSync(process.execPath, [builder, ...options], { stdio: 'inherit' });

if (status === 0 && process.platform === 'linux' && !options.includes('--dir')) {
  const name = `briefdesk-${require('../package.json').version}-linux-${process.arch}`;
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const archive = ['-czf', `${name}.tar.gz`, `--transform=s/^${folder}/${name}/`, folder];
  ({ status } = spawnSync('tar', archive, { cwd: 'dist', stdio: 'inherit' }));
  if (status === 0) console.log(`Wrote dist/${name}.tar.gz`);
}
process.exitCode = status ?? 1;
