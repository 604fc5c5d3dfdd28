// One practice's life on Windows, step by step, under Wine, which keeps Windows' rules on open files.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { addWindowsRuntime } from '../../scripts/windows-runtime.js';
import { appRoot } from '../../src/main/platform/resources';
import { damageTable } from '../support/damage';
import { filesUnder } from '../support/library';
import { tinyBert } from '../support/tiny-bert';
import { drive, installed, installOnWindows, onWindows } from './wine';

const ROOT = '移民 事务所';
const CLIENT = '陈 晓梅';
/** One place, as this side and as Windows names it. */
const here = (...parts) => join(drive, ROOT, ...parts);
const there = (...parts) => ['C:', ROOT, ...parts].join('\\');

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function attempt(args, data = '数据 文件夹') {
  const variables = { BRIEFDESK_CACHE: there('下载 缓存'), BRIEFDESK_PASSPHRASE: 'made up' };
  return onWindows([...args, '--data', there(data), '--json'], variables);
}

function briefdesk(args, data = undefined) {
  const { status, stdout, stderr } = attempt(args, data);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
const found = (words, ...more) => briefdesk(['search', words, ...more]).hits.map(({ document }) => document);

beforeAll(() => {
  installOnWindows();
  rmSync(here(), { recursive: true, force: true });
  write(here('资料 库', '收费 标准.md'), '# 收费标准\r\n\r\n配偶签证的服务费是4,200澳元。\r\n');
  cpSync(join(appRoot, 'tests/fixtures/reading/handbook.pdf'), here('资料 库', 'harbour 手册.pdf'));
  write(here('客户 材料', '体检 通知.txt'), 'The Quixotl clinic will see her on 4 March.');
  write(here('回复 草稿.txt'), '配偶签证的服务费是4,900澳元。');
  for (const [name, content] of Object.entries(tinyBert().files)) write(here('嵌入 模型', name), content);
});

test('without the Visual C++ runtime it says what to install, and with the package’s copy of it, it starts', () => {
  expect(attempt(['search', 'fee'])).toMatchObject({ status: 1, stderr: expect.stringMatching(/^[^\n]*Visual C\+\+/) });
  addWindowsRuntime(installed);
  expect(found('fee')).toEqual([]);
});

test('takes an embedder from a folder, imports, answers and checks a draft', () => {
  briefdesk(['setup', '--from', there('嵌入 模型')]);
  expect(briefdesk(['import', there('资料 库')]).documents.map(({ status }) => status)).toEqual(['ready', 'ready']);
  expect(briefdesk(['search', '服务费']).mode).toBe('hybrid');
  const { text, citations } = briefdesk(['ask', '配偶签证的服务费是多少？', '--model', 'none']);
  expect([text, citations[0].document]).toEqual([expect.stringContaining('4,200'), '收费 标准.md']);
  expect(briefdesk(['check', there('回复 草稿.txt')]).figures).toMatchObject([{ status: 'unsupported' }]);
});

test('backs up, erases a client from the store and its backups, and restores', () => {
  briefdesk(['import', there('客户 材料'), '--client', CLIENT]);
  expect(briefdesk(['backup', there('全部 备份.briefdesk')]).encrypted).toBe(true);
  briefdesk(['backup', '--daily']);
  expect(existsSync(here('数据 文件夹', 'backups', 'work'))).toBe(false);

  briefdesk(['erase', '--client', CLIENT, '--yes']);
  expect(filesUnder(here('数据 文件夹')).filter((file) => /quixotl/i.test(readFileSync(file, 'latin1')))).toEqual([]);
  expect(briefdesk(['restore', there('全部 备份.briefdesk')]).clients).toBe(1);
  expect(found('Quixotl clinic', '--client', CLIENT)).toContain('体检 通知.txt');
});

test('upgrades a folder of format 1, and erases from the copy that it kept', () => {
  cpSync(join(appRoot, 'tests/fixtures/formats/1'), here('旧 数据'), { recursive: true });
  const client = ['--client', '示例客户 (made up)'];
  expect(briefdesk(['search', '体检', ...client], '旧 数据').hits[0].text).toContain('三月');
  const [kept] = filesUnder(here('旧 数据', 'backups'));
  expect(readFileSync(kept, 'utf8')).toContain('Prefers WeChat');
  briefdesk(['erase', ...client, '--yes'], '旧 数据');
  expect(readFileSync(kept, 'utf8')).not.toContain('Prefers WeChat');
});

test.each([
  ['is no database', (store) => writeFileSync(store, 'rubbish '.repeat(1000))],
  ['is damaged in a table that opening reads', (store) => damageTable(store, 'turns_running')],
])('sets aside a store that %s, and restores into the new one', (name, damage) => {
  const data = `损坏 ${name}`;
  briefdesk(['search', 'fee'], data);
  // Damaged in a copy, since this process keeps open whatever it has read.
  const [store, copy] = [here(data, 'briefdesk.db'), here(`${data}.db`)];
  cpSync(store, copy);
  damage(copy);
  for (const suffix of ['-wal', '-shm']) rmSync(store + suffix, { force: true });
  cpSync(copy, store);

  const { status, stderr } = attempt(['restore', there('全部 备份.briefdesk')], data);
  expect([status, stderr]).toEqual([0, expect.stringContaining('set aside')]);
  expect(filesUnder(here(data, 'set-aside')).some((file) => readFileSync(file).equals(readFileSync(copy)))).toBe(true);
  expect(briefdesk(['search', '服务费'], data).hits[0].document).toBe('收费 标准.md');
});
