import { describe, expect, it } from 'vitest';
import { askingDesk, stepsOf } from '../../support/asking';

const COST = 'How much does the harbour permit cost?';
const deep = { intent: 'DEEP_CONSULTATION' };
const lastSent = (chat) => chat.messages.at(-1).content;

const BERTHS = `# Berths

| Boat | Pier | Fee |
|---|---|---|
| Heron | North | $1,200 |
| Tern | North | $300 |
| Gull | South | $450 |
| Total fees | | $1,950 |
`;

/** What a capable model observes after it makes one call. */
async function observing() {
  const asking = await askingDesk(['Noted.']);
  const add = (title, text) => asking.desk.library.addText({ title, text, clientId: null });
  async function observe(name, given) {
    asking.ollama.say([{ calls: [{ name, arguments: given }] }, 'NOT_FOUND']);
    const { id: conversationId } = await asking.desk.conversations.create({ clientId: null });
    const turn = await asking.desk.conversations.ask({ conversationId, text: 'Weigh the zebra’s options.', ...deep });
    return stepsOf(turn, 'tool').at(-1);
  }
  return { add, observe };
}

describe('a capable model', () => {
  it('is given lines, then passages, then tools, and its "not found" stands', async () => {
    const { ask, ollama } = await askingDesk(['NOT_FOUND']);
    const turn = await ask(COST);
    expect(ollama.chats.map(({ tools }) => Boolean(tools?.length))).toEqual([false, false, true]);
    expect(lastSent(ollama.chats[0])).toMatch(/permits.* › Harbour permit \(H-4\)\nThe harbour permit costs \$640/);
    expect(lastSent(ollama.chats[1])).toContain('picked fruit');
    expect([turn.ending.outcome, turn.text.includes('$')]).toEqual(['not-found', false]);
  });

  it('is told that there is more to read at every stage but the last', async () => {
    const { ask, ollama } = await askingDesk(['NOT_FOUND']);
    await ask(COST);
    expect(ollama.chats.map((chat) => /only excerpts/i.test(lastSent(chat)))).toEqual([true, true, false]);
  });

  it('is given a client’s short letter whole at once, not its best lines', async () => {
    const { desk, ask, ollama, clientId } = await askingDesk(['Her survey had lapsed. [1]'], {
      client: 'Sample Client',
    });
    const text = '# Letter\n\n## Grounds\n\nThe hull survey had lapsed.\n\n## Decision\n\nThe application is refused.';
    await desk.library.addText({ title: 'letter', text, clientId });
    await ask('Why was her application refused?');
    expect(lastSent(ollama.chats[0])).toContain('survey had lapsed');
  });

  it('is given the library when it takes small talk for a question', async () => {
    const { ask, ollama } = await askingDesk(['NOT_FOUND']);
    const turn = await ask('How are you doing today?');
    expect([turn.intent.type, ollama.chats.at(-1).tools.length > 0]).toEqual(['SIMPLE_QUERY', true]);
  });

  it('is asked for the language that the message names', async () => {
    const { ask, ollama } = await askingDesk(['The harbour permit costs $640. [1]', '港口许可的费用是640元。[1]']);
    await ask(COST);
    const turn = await ask('say that in Chinese');
    expect(lastSent(ollama.chats[1])).toMatch(/\$640[\s\S]*中文/);
    expect(turn.reply.gate.checks.filter(({ status }) => status === 'warn')).toEqual([]);
  });

  it('keeps the whole reply in its history when a second try is stopped', async () => {
    const { desk, ask, ollama, conversationId } = await askingDesk([
      'The harbour permit costs $640. [1]',
      { text: 'Half a thought. And', hang: 'after-text' },
      'It lasts 18 months. [1]',
    ]);
    const first = await ask(COST);
    const again = ask(COST, { again: first.id });
    await expect.poll(() => ollama.chats.length, { timeout: 30_000 }).toBe(2);
    await desk.conversations.stop({ conversationId });
    await again;
    await ask('How long does the harbour permit last?');
    const said = ollama.chats[2].messages.filter(({ role }) => role === 'assistant');
    expect(said).toMatchObject([{ content: expect.stringContaining('$640') }]);
  });

  it('is told of a call that the server could not read, and the turn goes on', async () => {
    const { ask } = await askingDesk([
      { status: 500, error: 'XML syntax error on line 3: element <parameter> closed by </function>' },
      'The harbour permit costs $640. [1]',
    ]);
    const turn = await ask(COST, deep);
    expect([stepsOf(turn, 'tool')[0].failed, turn.text]).toEqual([true, expect.stringContaining('$640')]);
  });

  it('is given less when its context overflows', async () => {
    const overflow = { status: 400, error: 'the input length exceeds the context length' };
    const { desk, ask, ollama } = await askingDesk([overflow, 'NOT_FOUND'], {
      models: { narrow: { contextTokens: 8192 } },
    });
    const rules = Array.from(
      { length: 40 },
      (_, n) => `## Harbour permit rule ${n}\n\n${`Berth ${n} has a cost. `.repeat(20)}`,
    );
    await desk.library.addText({ title: 'rules', text: rules.join('\n\n'), clientId: null });
    await ask(COST, deep);
    const [first, second] = ollama.chats.map((chat) => lastSent(chat).length);
    expect(second).toBeLessThan(first / 2);
  });

  it('reads a document longer than its context in parts, and the reply says what went unread', async () => {
    const pick = (body) => (/^<1> /m.test(lastSent(body)) ? '1' : 'The log is about tides. [1]');
    const { desk, ask, events } = await askingDesk(pick, { models: { narrow: { contextTokens: 4096 } } });
    const days = Array.from({ length: 150 }, (_, n) => `## Day ${n}\n\n${`The tide rose on day ${n}. `.repeat(20)}`);
    await desk.library.addText({ title: 'logbook', text: days.join('\n\n'), clientId: null });
    const turn = await ask('Summarise it', { documents: ['logbook'] });
    const parts = events('working').flatMap(({ progress }) => progress?.part ?? []);
    expect(parts).toEqual(Array.from({ length: 12 }, (_, n) => n + 1));
    expect(turn.reply.cautions.join()).toMatch(/logbook.*Day \d+/);
    expect(turn.sources.length).toBeGreaterThan(1);
  });
});

describe('the tools on documents', () => {
  it('list, outline and read', async () => {
    const { add, observe } = await observing();
    await add('berths', BERTHS);
    const rules = Array.from(
      { length: 40 },
      (_, n) => `## Rule ${n}\n\n${`Vessel ${n} keeps to berth ${n}. `.repeat(30)}`,
    );
    await add('rulebook', rules.join('\n\n'));
    expect((await observe('list_documents', {})).output).toMatch(/berths[\s\S]*permits[\s\S]*rulebook/);
    expect((await observe('outline_document', { document: 'permits' })).output).toMatch(/- Harbour[\s\S]*- Orchard/);
    expect((await observe('outline_document', { document: 'berths' })).output).toContain('Boat, Pier, Fee');
    const { output } = await observe('read_document', { document: 'rulebook', section: 'Rule 3' });
    expect([...new Set(output.match(/Vessel \d+/g))]).toEqual(['Vessel 3']);
  });

  it('count, add up and group a table by its cells, without its row of totals', async () => {
    const { add, observe } = await observing();
    await add('berths', BERTHS);
    const query = async (more) => (await observe('query_table', { document: 'berths', ...more })).output;
    expect(await query({ operation: 'sum', column: 'fee' })).toMatch(/1,950[\s\S]*Heron[\s\S]*Gull/);
    expect(await query({ operation: 'sum', column: 'Fee', where: { column: 'Pier', value: 'north' } })).toContain(
      '1,500',
    );
    expect(await query({ operation: 'min', column: 'Fee' })).toMatch(/\$300[\s\S]*Tern/);
    expect(await query({ operation: 'count', group_by: 'Pier' })).toMatch(/North: 2 rows.\n- South: 1 row/);
    expect(await query({ where: [{ column: 'Fee', test: '>', value: '400' }] })).not.toContain('Tern');
  });

  it('keep apart file numbers that end alike, and add no two currencies', async () => {
    const { add, observe } = await observing();
    await add(
      'files',
      '| File | Owner | Paid |\n|---|---|---|\n| AU001 | Total Marine | AUD 90 |\n| HK001 | Quill | HKD 400 |',
    );
    const query = (more) => observe('query_table', { document: 'files', ...more });
    expect((await query({ where: { column: 'File', value: 'AU001' } })).output).toMatch(/1 of 2 rows/);
    expect(await query({ operation: 'sum', column: 'Paid' })).toMatchObject({
      failed: true,
      output: expect.stringContaining('currency'),
    });
  });

  it('compare two editions by what differs', async () => {
    const { add, observe } = await observing();
    await add('fares 2023', '# Fares\n\nIn force from 1 May 2023.\n\nA crossing costs $11. Dogs go free.');
    await add('fares 2025', '# Fares\n\nIn force from 1 May 2025.\n\nA crossing costs $14. Dogs go free.');
    const { output } = await observe('compare_documents', { first: 'fares 2025' });
    expect(output).toMatch(/\$11[\s\S]*\$14/);
    expect(output).not.toContain('Dogs');
  });

  it('answer bad arguments with the cause and the choices', async () => {
    const { add, observe } = await observing();
    await add('berths', BERTHS);
    for (const [name, given, cause] of [
      ['read_document', { document: 'almanac' }, 'almanac'],
      ['read_document', { document: 'permits', pages: '90' }, 'permits'],
      ['query_table', { document: 'berths', operation: 'sum', column: 'Colour' }, 'Boat, Pier, Fee'],
      ['query_table', { document: 'berths', where: { column: 'Fee', operator: '>', value: '400' } }, 'operator'],
      ['query_table', { document: 'permits' }, 'no table'],
      ['compare_documents', { first: 'permits' }, 'permits'],
    ])
      expect.soft(await observe(name, given)).toMatchObject({ failed: true, output: expect.stringContaining(cause) });
  });
});
