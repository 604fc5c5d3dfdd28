import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect, test } from '@playwright/test';
import { electronArguments } from '../../scripts/electron-runtime.js';
import { scriptedOpenai } from '../support/scripted-openai';

const project = join(import.meta.dirname, '../..');
const documents = ['handbook.pdf', 'notice-zh.pdf', 'fax.tif'].map((name) =>
  join(project, 'tests/fixtures/reading', name),
);
const QUESTION = 'What is the weekly charge at the South pier?';
// Only the checking model can tell these apart.
const RULE = 'The slipway cannot be used at night.';
const DRAFT = 'The slipway can be used at night.';
const CAUGHT = { claims: [{ status: 'contradicted', by: 'entailment', quote: RULE }] };

// `npm run` would pass this project's own npm settings down to the installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|npm_config_(local_prefix|omit)|OLLAMA_HOST)/.test(name),
  ),
);
function run(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, encoding: 'utf8', shell: true });
  if (status !== 0) throw new Error(`${command} failed:\n${stdout}\n${stderr}`);
  return stdout;
}
const megabytes = (path) => `${Math.round(Number.parseInt(run(`du -sb "${path}"`), 10) / 1e6)} MB`;

let outside;
test.beforeEach(() => {
  outside = mkdtempSync(join(tmpdir(), 'briefdesk-installed-'));
  env.BRIEFDESK_DATA = join(outside, 'data');
  mkdirSync(env.BRIEFDESK_DATA);
  writeFileSync(join(env.BRIEFDESK_DATA, 'settings.json'), JSON.stringify({ firstRunDone: true, language: 'en' }));
});
test.afterEach(() => rmSync(outside, { recursive: true, force: true, maxRetries: 5 }));

/** Starts a program that opens the window, and drives it. The fuses shut out Node's inspector, but not Chromium's. */
async function inWindow(program, args, use) {
  const app = spawn(program, args, { cwd: outside, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(app, 'exit');
  let log = '';
  app.stderr.on('data', (text) => {
    log += text;
  });
  try {
    await expect.poll(() => log).toMatch(/ws:\S+\s/);
    const browser = await chromium.connectOverCDP(log.match(/ws:\S+/)[0]);
    await expect.poll(() => browser.contexts()[0].pages()).toHaveLength(1);
    const [page] = browser.contexts()[0].pages();
    await expect(page.getByRole('main')).toBeVisible();
    await use(page);
  } finally {
    app.kill();
    await exited;
  }
}

async function mainJobIn(page) {
  async function call(area, name, input) {
    const answer = await page.evaluate((request) => window.briefdesk.call(request), { area, name, input });
    expect(answer.fault).toBeUndefined();
    return answer.value;
  }
  await call('library', 'setUpEmbedder', {});
  for (const { status, reason } of await call('library', 'import', { clientId: null, paths: documents }))
    expect(reason ?? status).toBe('ready');
  await expect.poll(() => call('library', 'status')).toMatchObject({ search: 'hybrid', unembedded: 0 });
  await page.locator('form textarea').last().fill(QUESTION);
  await page.keyboard.press('Enter');
  await expect(page.locator('article[aria-busy="false"]')).toContainText('$340');
  await call('checks', 'setUp', {});
  await call('library', 'addText', { title: 'Slipway', text: RULE, clientId: null });
  expect(await call('checks', 'draft', { text: DRAFT, clientId: null })).toMatchObject(CAUGHT);
  // The SDK loads only now, so this shows that it was packed.
  const server = await scriptedOpenai();
  await call('settings', 'update', { openaiUrl: server.url });
  expect((await call('models', 'list', { provider: 'openai' })).models).toHaveLength(1);
  const [{ id }] = await call('conversations', 'list');
  expect(
    (
      await call('exports', 'reply', {
        turnId: await page.locator('article').getAttribute('data-turn'),
        withSources: true,
      })
    ).text,
  ).toContain('handbook.pdf');
  expect(await call('exports', 'page', { conversationId: id })).toContain('$340');
}

function installAndAnswer(npm, from) {
  writeFileSync(join(outside, 'package.json'), '{}');
  run(`${npm} install --no-audit --no-fund "${from}"`, outside);
  const briefdesk = (args) => JSON.parse(run(`node_modules/.bin/briefdesk ${args} --json`, outside));
  briefdesk('setup');
  expect(
    briefdesk(`import ${documents.map((path) => `"${path}"`).join(' ')}`).documents.map(({ status }) => status),
  ).toEqual(['ready', 'ready', 'ready']);
  expect(briefdesk('search deposit').mode).toBe('hybrid');
  expect(briefdesk(`ask "${QUESTION}" --model none`).text).toContain('$340');
  writeFileSync(join(outside, 'rule.txt'), RULE);
  briefdesk('import rule.txt');
  writeFileSync(join(outside, 'draft.txt'), DRAFT);
  expect(briefdesk('check draft.txt')).toMatchObject(CAUGHT);
  briefdesk('export note.docx');
  console.log(`Installed with ${npm}: ${megabytes(join(outside, 'node_modules'))}`);
}

test('the Linux package has its fuses set, holds no other platform’s binaries, and does the main job', async () => {
  test.skip(process.platform !== 'linux');
  run('npm run package', project);
  const { version } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
  const archive = join(project, `dist/briefdesk-${version}-linux-${process.arch}.tar.gz`);
  const app = join(outside, 'app');
  mkdirSync(app);
  const listing = run(`tar -xvzf "${archive}" --strip-components=1`, app);
  console.log(`Linux package: ${megabytes(archive)}, unpacked ${megabytes(app)}`);

  expect(listing).not.toMatch(/darwin|win32|musl|\.dll|\.dylib/);
  const fuses = await getCurrentFuseWire(join(app, 'briefdesk'));
  const names = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'OnlyLoadAppFromAsar',
  ];
  expect(names.map((name) => String.fromCharCode(fuses[FuseV1Options[name]]))).toEqual(['0', '0', '0', '1']);
  await inWindow(join(app, 'briefdesk'), [...electronArguments(), '--remote-debugging-port=0'], mainJobIn);
});

test('npm 10 installs the packed file, and the command answers, checks and opens the window', async () => {
  run(`npm pack --pack-destination "${outside}"`, project);
  const packed = join(
    outside,
    readdirSync(outside).find((name) => name.endsWith('.tgz')),
  );
  console.log(`npm pack: ${(statSync(packed).size / 1e6).toFixed(1)} MB`);
  installAndAnswer('npx --yes npm@10', packed);

  // The bare command takes no arguments, so a script adds the one that lets this test in.
  const electron = join(outside, 'electron');
  writeFileSync(electron, `#!/bin/sh\nexec "${env.ELECTRON_EXEC_PATH}" --remote-debugging-port=0 "$@"\n`, {
    mode: 0o755,
  });
  await inWindow('env', [`ELECTRON_EXEC_PATH=${electron}`, 'node_modules/.bin/briefdesk'], (page) =>
    expect(page.getByText(QUESTION).first()).toBeVisible(),
  );
});

test('npm 11 installs the last commit from a git URL, and the command answers and checks', () => {
  installAndAnswer('npx --yes npm@11', `git+${pathToFileURL(project)}#${run('git rev-parse HEAD', project).trim()}`);
});
