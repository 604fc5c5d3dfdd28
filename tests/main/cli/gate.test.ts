import { expect, test } from 'vitest';
import { briefdesk, scratchFolder } from '../../support/desk';

const gate = (options, input) => briefdesk(['gate', '--data', scratchFolder(), ...options], { input });

test('prints the checked reply, and under it what a person should know', async () => {
  const { status, stdout } = await gate(
    ['--intent', 'SIMPLE_QUERY', '--source', 'A copy costs $45.'],
    'Sure! A copy costs $54.\n',
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^A copy costs \$54\.\n\nredundancy \(fixed\).*\nfigures \(warn\).*\$54/);
});

test('a batch gives plain strings, numbers its sources from 1, and goes on past a bad line', async () => {
  const lines = [
    { reply: 'Hi' },
    { reply: 'Sure! It is $45 [1][2].', intent: 'SIMPLE_QUERY', sources: ['It is $45.'] },
  ];
  const { stdout } = await gate(['--batch'], lines.map((line) => JSON.stringify(line)).join('\n'));
  const [bad, good] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(bad.error).toContain('intent');
  expect(good).toMatchObject({
    text: 'It is $45 [1].',
    edits: [
      { rule: 'phrase', start: 0, end: 6 },
      { rule: 'citation', start: 19, end: 22 },
    ],
    figures: [{ text: '$45', status: 'supported', source: 1 }],
    checks: Array(7).fill({ detail: expect.any(String) }),
  });
});

test('a missing intent is wrong usage', async () => {
  expect(await gate([], 'Hi')).toMatchObject({ status: 2, stderr: expect.stringContaining('SIMPLE_QUERY') });
});
