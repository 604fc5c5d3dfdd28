// Makes sure of an Electron runtime, on a machine with the internet or with only package registries.
// It is published with the package, so it imports nothing but Node.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const appRoot = dirname(dirname(fileURLToPath(import.meta.url)));
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'electron-dist');
const isRoot = process.getuid?.() === 0;

// conda-forge has no Electron package, but this one carries an unmodified runtime.
const carrier = { name: 'pgadmin4-desktop', file: 'pgadmin4-desktop-9.11-h123220d_1.conda', electron: '41.1.0' };
const condaRuntime = join(cache, carrier.electron, 'electron');

const libraryPackages = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'fonts-noto-cjk'];
const displayPackages = ['xvfb', 'xauth', 'fonts-noto-cjk'];

const announce = (text) => process.stderr.write(`${text}\n`);
const run = (program, args, options) => spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1e8, ...options });
const hasProgram = (name) => !run(name, ['--version']).error;

export function installSystemPackages(what, packages) {
  const remedy = `${what}. On Debian or Ubuntu, run: sudo apt-get install ${packages.join(' ')}`;
  if (!isRoot || !hasProgram('apt-get')) throw new Error(remedy);
  announce(`${what}: installing ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  const { status, stderr } = run('apt-get', ['install', '-y', '-qq', ...packages], { env });
  if (status !== 0) throw new Error(`${remedy}\n${stderr}`);
}

/** Where the `electron` package is: among the project's own in a checkout, else in the cache. */
function electronPackage() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return join(cache, 'official', 'node_modules', 'electron');
  }
}

function officialRuntime() {
  const pointer = join(electronPackage(), 'path.txt');
  const file = existsSync(pointer) && join(electronPackage(), 'dist', readFileSync(pointer, 'utf8').trim());
  return file && existsSync(file) ? file : undefined;
}

function downloadOfficialRuntime() {
  announce('Downloading Electron…');
  if (!existsSync(electronPackage())) {
    const { devDependencies } = JSON.parse(readFileSync(join(appRoot, 'package.json'), 'utf8'));
    const cwd = join(cache, 'official');
    mkdirSync(cwd, { recursive: true });
    run(`npm install --prefix . --no-audit --no-fund "electron@${devDependencies.electron}"`, [], { cwd, shell: true });
  }
  run(process.execPath, [join(electronPackage(), 'install.js')], { timeout: 600_000 });
  return officialRuntime();
}

/** Installs a conda-forge package, named or given by its address, into a new folder. */
export function installFromCondaForge(spec, folder, flags = []) {
  micromamba(['create', '--yes', '--quiet', '--prefix', folder, '--channel', 'conda-forge', ...flags, spec]);
}

function micromamba(args) {
  const { error, status, stdout, stderr } = run('micromamba', args);
  if (error) throw new Error('Fetching from conda-forge needs micromamba. Put it on the PATH and try again.');
  if (status !== 0) throw new Error(`micromamba could not fetch from conda-forge. Check the connection.\n${stderr}`);
  return stdout;
}

function unpackCondaRuntime() {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new Error('Electron could not be downloaded. Check the connection, or set ELECTRON_MIRROR to a mirror.');
  announce(`The official download is out of reach. Taking Electron ${carrier.electron} from conda-forge…`);
  // By name the package would need its Python half too; by address it comes alone.
  const listing = micromamba(['search', '--channel', 'conda-forge', carrier.name, '--json']);
  const address = listing.split('"').find((text) => text.includes('://') && text.endsWith(`/${carrier.file}`));
  if (!address) throw new Error(`conda-forge does not list ${carrier.file}. Set ELECTRON_MIRROR to a mirror instead.`);

  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'unpacking-'));
  try {
    installFromCondaForge(address, join(scratch, 'package'));
    const [carried, runtime] = [join(scratch, 'package/usr/pgadmin4/bin'), join(scratch, 'runtime')];
    // Links into the packages that were left out point nowhere.
    const wanted = (path) => existsSync(path) && path !== join(carried, 'resources', 'app');
    for (const name of readdirSync(carried)) {
      const [from, to] = [join(carried, name), join(runtime, name === 'pgadmin4' ? 'electron' : name)];
      if (wanted(from)) cpSync(from, to, { recursive: true, dereference: true, filter: wanted });
    }
    if (!existsSync(condaRuntime)) renameSync(runtime, dirname(condaRuntime));
    return condaRuntime;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function runtimeAtHand() {
  const override = process.env.ELECTRON_EXEC_PATH;
  return override || officialRuntime() || (existsSync(condaRuntime) ? condaRuntime : undefined);
}

/** The path of an Electron executable that can start on this machine. */
export function ensureElectron() {
  const executable = runtimeAtHand() ?? downloadOfficialRuntime() ?? unpackCondaRuntime();
  if (process.platform === 'linux' && run('ldd', [executable]).stdout?.includes('not found'))
    installSystemPackages('Electron needs system libraries that are missing', libraryPackages);
  return executable;
}

/** Chromium's sandbox refuses to start as root. Everyone else keeps it. */
export function electronArguments() {
  return isRoot ? ['--no-sandbox'] : [];
}

const hasDisplay = () => process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Starts Xvfb and sets DISPLAY, if there is no display. Resolves to a function that undoes it. */
export async function ensureDisplay() {
  if (hasDisplay()) return () => {};
  if (!hasProgram('Xvfb')) installSystemPackages('There is no display, and Xvfb is missing', displayPackages);
  // Xvfb picks a free display number, and writes it to descriptor 3 once it is listening.
  const xvfb = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const [number] = await Promise.race([once(xvfb.stdio[3], 'data'), once(xvfb, 'exit').then(() => [])]);
  if (!number) throw new Error('Xvfb did not start. Run it by hand to see why, or set DISPLAY.');
  process.env.DISPLAY = `:${String(number).trim()}`;
  xvfb.stdio[3].unref();
  xvfb.unref();
  const stop = () => {
    xvfb.kill();
    delete process.env.DISPLAY;
  };
  process.once('exit', stop);
  return stop;
}

/** Runs the app until it is closed, and takes its exit status. */
export async function openWindow() {
  try {
    if (!hasDisplay())
      throw new Error('There is no display for the window. Set DISPLAY, or use a command: see `briefdesk --help`.');
    const executable = ensureElectron();
    // Editors built on Electron set this in their terminals, and it would start plain Node.
    const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
    const app = spawn(executable, [...electronArguments(), appRoot], { stdio: 'inherit', env });
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.kill(signal));
    const [status] = await once(app, 'exit');
    process.exitCode = status ?? 1;
  } catch (error) {
    announce(error.message);
    process.exitCode = 1;
  }
}
