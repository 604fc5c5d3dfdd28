import { describe, expect, it } from 'vitest';
import { PERMITS } from '../../support/asking';
import { briefdesk, scratchFolder } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

const COST = 'How much does the harbour permit cost?';

async function practice() {
  const data = ['--data', scratchFolder()];
  await briefdesk(['import', scratchFolder({ 'permits.md': PERMITS }), ...data]);
  return (args, options) => briefdesk([...args, ...data], options);
}

describe('briefdesk ask', () => {
  it('prints the contract’s fields, with a quote that the document holds', async () => {
    const run = await practice();
    const { status, stdout } = await run(['ask', COST, '--json', '--model', 'none']);
    const answer = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(answer).toMatchObject({
      outcome: 'answered',
      conversation: expect.any(String),
      intent: { type: 'SIMPLE_QUERY', maxResponseLength: 300, reasons: expect.arrayContaining([expect.any(String)]) },
      citations: [{ document: 'permits.md', location: expect.stringContaining('Harbour') }],
      timings: { firstTextMs: expect.any(Number), totalMs: expect.any(Number) },
    });
    expect(answer.gate.checks.map(({ detail }) => typeof detail)).toEqual(Array(7).fill('string'));
    expect(PERMITS).toContain(answer.citations[0].quote);
  });

  it('answers a batch in order, past a bad line', async () => {
    const run = await practice();
    const input = [
      JSON.stringify({ text: COST }),
      '{not json',
      '{"text": 5}',
      JSON.stringify({ text: 'How much does the orchard permit cost?' }),
    ].join('\r\n');
    const lines = (await run(['ask', '--batch', '--json'], { input })).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ error, text }) => (error ? 'error' : text.match(/\$\d+/)[0]))).toEqual([
      '$640',
      'error',
      'error',
      '$215',
    ]);
  });

  it('marks an unsupported figure, and prints no escape sequence from a model', async () => {
    const run = await practice();
    const ollama = await scriptedOllama(['The harbour permit costs $460. \u001b[2J[1]']);
    const { stdout } = await run(['ask', COST, '--model', ollama.ref], { env: ollama.env });
    expect(stdout).toMatch(/\$460 \[\w/);
    expect(stdout).not.toContain('\u001b');
  });

  it('does not continue one client’s conversation as another', async () => {
    const run = await practice();
    const { conversation } = JSON.parse((await run(['ask', COST, '--json', '--client', 'Ana'])).stdout);
    const again = (...client) => run(['ask', COST, '--conversation', conversation, ...client]);
    expect([
      (await again('--client', 'Ben')).status,
      (await again()).status,
      (await again('--client', 'Ana')).status,
    ]).toEqual([1, 1, 0]);
  });

  it('exits 1 with the cause and no stack trace when the model is missing', async () => {
    const run = await practice();
    const { env } = await scriptedOllama();
    const { status, stderr, stdout } = await run(['ask', COST, '--json', '--model', 'ollama:absent'], { env });
    expect([status, JSON.parse(stdout).outcome]).toEqual([1, 'failed']);
    expect(stderr).toContain('absent');
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  it.each([[['ask']], [['ask', 'hi', '--model', 'gpt']], [['ask', 'hi', '--nonsense']], [['nonsense']]])(
    'exits 2 on the wrong usage %j',
    async (args) => {
      expect((await briefdesk([...args, '--data', scratchFolder()])).status).toBe(2);
    },
  );
});
