import { join } from 'node:path';
import { expect, it } from 'vitest';
import { briefdesk, scratchFolder } from '../../support/desk';

const points = (args, input = '', data = scratchFolder()) => briefdesk(['points', ...args, '--data', data], { input });

it('gives the same score from flags, standard input and a batch, whose bad line stops nothing', async () => {
  const facts = '{"visa":491,"age":36,"communityLanguage":true,"colour":"red"}';
  const [flags, piped, batch] = await Promise.all([
    points(['--visa', '491', '--age', '36', '--community-language']),
    points(['--json'], `\uFEFF${facts}\r\n`),
    points(['--batch'], `{"age":"old"}\n[]\n${facts}\n`),
  ]);
  expect(flags.stdout).toMatch(/^45 points is 20 short.*secondary sources/s);
  const score = JSON.parse(piped.stdout);
  expect(score).toMatchObject({
    total: 45,
    eligible: false,
    ignored: ['colour'],
    items: [{ factor: 'visa', points: 15 }, {}, {}],
  });
  expect(batch.stdout.trim().split('\n').map(JSON.parse)).toEqual([
    { error: expect.stringContaining('age') },
    { error: expect.any(String) },
    score,
  ]);
});

it('treats no facts, or a test score, as wrong usage', async () => {
  const [none, scored] = await Promise.all([points([]), points(['--english', 'PTE 79'])]);
  expect([none.status, scored.status]).toEqual([2, 2]);
  expect(scored.stderr).toContain('proficient');
});

it('scores with a table that was printed, edited and given back', async () => {
  const data = scratchFolder();
  const table = JSON.parse((await briefdesk(['points-table', '--data', data])).stdout);
  const edited = scratchFolder({ 'table.json': JSON.stringify({ ...table, passMark: 25 }) });
  await briefdesk(['points-table', join(edited, 'table.json'), '--data', data]);
  expect((await points(['--age', '20'], '', data)).stdout).toMatch(
    /reaches the pass mark of 25.*edited by this practice/s,
  );
});
