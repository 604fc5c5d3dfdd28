import { applyEvent, citedSources } from '@shared/turn';
import { describe, expect, it, vi } from 'vitest';
import { withoutMarks } from '../../../src/shared/citations';
import { askingDesk, stepsOf } from '../../support/asking';

const COST = 'How much does the harbour permit cost?';
const simple = { intent: 'SIMPLE_QUERY' };

describe('a simple question', () => {
  it('is searched first and answered in one model call with no tools', async () => {
    const { ask, ollama } = await askingDesk(['It costs $640. [1]']);
    const turn = await ask(COST);
    expect(turn.steps.map(({ kind }) => kind)).toEqual(['intent', 'search', 'model', 'gate']);
    expect(ollama.chats).toHaveLength(1);
    expect(ollama.chats[0].tools ?? []).toEqual([]);
    expect(ollama.chats[0].messages.at(-1).content).toContain('The harbour permit costs $640.');
    expect(turn.ending.outcome).toBe('answered');
    expect(citedSources(turn)[0].quote).toContain('$640');
  });

  it('reopens as exactly what was seen live', async () => {
    const { ask, desk, notices } = await askingDesk([{ text: ['It costs $640. [1] ', 'It lasts 18 months. [1]'] }]);
    const { id } = await ask(COST);
    const started = notices.find(({ kind }) => kind === 'turn-started').turn;
    const live = notices.flatMap(({ event }) => event ?? []).reduce(applyEvent, started);
    expect(await desk.conversations.turn({ id })).toEqual(live);
  });

  it('keeps the start of the prompt the same from turn to turn', async () => {
    const { ask, ollama } = await askingDesk([
      'It costs $640. [1]',
      '果园许可的费用是 $215。[1]',
      'It lasts 18 months. [1]',
    ]);
    await ask(COST, simple);
    await ask('O-7 orchard permit 的费用是多少？', simple);
    await ask('How long does the harbour permit last?', simple);
    const [first, second, third] = ollama.chats.map(({ messages }) => messages);
    expect(second[0]).toEqual(first[0]);
    expect(third.slice(0, 3)).toEqual(second.slice(0, 3));
  });

  it('never lets filler reach the screen', async () => {
    const { ask, events } = await askingDesk([
      { text: [...'Great question! It costs $640. [1] It lasts 18 months. [1] I hope this helps!'] },
    ]);
    const turn = await ask(COST);
    const shown = events('text').map(({ text }) => text);
    expect(shown.length).toBeGreaterThan(0);
    expect(shown.join()).not.toMatch(/Great|hope/);
    expect(withoutMarks(turn.text)).toBe('It costs $640. It lasts 18 months.');
    expect(turn.reply.draft).toContain('Great question!');
  });

  it('is quoted with the date of a rule that is not yet in force', async () => {
    const { ask, desk } = await askingDesk();
    const text = '# Ferry notice\n\nEffective from 1 July 2098.\n\n## Ferry licence\nThe ferry licence costs $90.';
    await desk.library.addText({ title: 'ferry', text, clientId: null });
    const turn = await ask('How much will the ferry licence cost in 2098?', simple);
    expect(turn.text).toMatch(/not yet in force, in force from 2098\\?-07\\?-01/);
    expect(turn.figures.filter(({ status }) => status === 'unsupported')).toEqual([]);
  });

  it('goes to a capable model, with tools, even when search finds nothing', async () => {
    const search = { calls: [{ name: 'search_library', arguments: { query: 'harbour permit' } }] };
    const { ask, ollama } = await askingDesk(['NOT_FOUND', search, 'It costs $640. [1]']);
    const turn = await ask('Wie teuer?', simple);
    expect(ollama.chats.map(({ tools = [] }) => tools.length > 0)).toEqual([false, true, true]);
    expect([turn.text, stepsOf(turn, 'tool')[0].hits[0].fate]).toEqual(['It costs $640. [1]', 'used']);
  });

  it.each([
    'NOT_FOUND',
    'Sorry, the sources do not mention that.',
    'The documents lack details of what the harbour permit costs.',
    '资料中没有提到这一点。',
  ])('widens on "%s", and lets the last stand', async (reply) => {
    const { ask, events } = await askingDesk([reply]);
    const turn = await ask(COST, simple);
    expect(stepsOf(turn, 'model').map(({ stage }) => stage)).toEqual(['lines', 'passages', 'tools']);
    expect([turn.ending.outcome, citedSources(turn)]).toEqual(['not-found', []]);
    expect(events('text')).toEqual([]);
  });

  it('stops a model that runs far past the budget, and says that it was cut', async () => {
    const text = Array.from(
      { length: 400 },
      (_, i) =>
        `The harbour office has a ${'very '.repeat(i % 9)}wide door in wing ${i.toString(26).replace(/\d/g, 'z')}. `,
    );
    const { ask } = await askingDesk([{ text: ['The harbour permit costs $640. [1] ', ...text] }]);
    const turn = await ask(COST);
    expect(turn.reply.draft.length).toBeLessThan(2_000);
    expect(turn.reply.gate.length).toBeLessThanOrEqual(300);
    expect(turn.ending.cut).toBe(true);
  });

  it('drops the half sentence of a reply that the model had no room to finish', async () => {
    const { ask } = await askingDesk([{ text: ['It costs $640. [1] It can be renewed unless the'], cut: true }]);
    const turn = await ask(COST);
    expect(turn.text).toBe('It costs $640. [1]');
    expect(turn.ending.cut).toBe(true);
  });
});

describe('with no model', () => {
  it('quotes the library, labelled and cited', async () => {
    const { ask } = await askingDesk();
    const turn = await ask(COST);
    expect(turn.reply.voice).toBe('quotation');
    expect(turn.text).toMatch(/^> .*Harbour permit[\s\S]*costs \$640\.[\s\S]*\[1\]/);
  });

  it('quotes the fee in force even when a client’s notes fill the budget', async () => {
    const { ask, desk, clientId } = await askingDesk(undefined, { client: 'Mara Velde' });
    const story = 'She asked about it again at length and we went over every page of the form. '.repeat(9);
    for (const fee of [500, 550])
      await desk.clients.save({
        clientId,
        write: { kind: 'note', text: `Harbour permit cost quoted as $${fee}. ${story}` },
      });
    const { text } = await ask(COST);
    expect(text).toContain('$640');
  });

  it('keeps a link or a citation mark in a document as text', async () => {
    const { ask, desk } = await askingDesk();
    const text = 'The ferry ticket costs $12 [2], see [here](http://127.0.0.1/x).';
    await desk.library.addText({ title: 'ferry', text, clientId: null });
    const turn = await ask('How much does the ferry ticket cost?');
    expect(turn.text).toContain('$12 ［2］, see \\[here\\](http://127.0.0.1/x)');
  });

  it('greets and asks back in the language of the message, without a search', async () => {
    const { ask } = await askingDesk();
    const greeting = await ask('你好', { intent: 'CHAT' });
    const vague = await ask('What about the thing', { intent: 'CLARIFICATION' });
    expect(greeting.text).toMatch(/\p{Script=Han}/u);
    expect([vague.ending.outcome, vague.text.at(-1)]).toEqual(['asked-back', '?']);
    expect([...stepsOf(greeting, 'search'), ...stepsOf(vague, 'search')]).toEqual([]);
  });
});

describe('when things go wrong', () => {
  it('keeps the question and names the remedy if Ollama is not running', async () => {
    const { ask, desk, ollama, conversationId } = await askingDesk(['unused']);
    await ollama.close();
    const turn = await ask(COST);
    expect(turn.ending).toMatchObject({ outcome: 'failed', fault: { code: 'ollama-not-running' } });
    expect((await desk.conversations.turns({ conversationId })).turns[0].question).toBe(COST);
  });

  it('keeps the sentences that came before a broken stream', async () => {
    const { ask } = await askingDesk([{ text: ['It costs $640. [1] ', 'It lasts for'], broken: 'unfinished' }]);
    const turn = await ask(COST);
    expect(turn.text).toBe('It costs $640. [1]');
    expect(turn.ending).toMatchObject({ outcome: 'failed', cut: true });
  });

  it.each([
    ['before-headers', ''],
    ['after-text', 'It costs $640. [1]'],
  ])('stops %s and stores the turn as stopped', async (hang, kept) => {
    const { ask, desk, ollama, conversationId, events } = await askingDesk([
      { text: ['It costs $640. [1] ', 'It lasts 18 months and'], hang },
    ]);
    const asked = ask(COST);
    await vi.waitFor(() => expect(ollama.chats).toHaveLength(1), 30_000);
    if (kept) await vi.waitFor(() => expect(events('working').at(-1).on).toBe('model'));
    if (kept) await new Promise((resolve) => setTimeout(resolve, 500));
    await desk.conversations.stop({ conversationId });
    const stored = await desk.conversations.turn({ id: (await asked).id });
    expect([stored.ending.outcome, stored.text]).toEqual(['stopped', kept]);
  });

  it('refuses an overlong message and a second question at once, with the way out', async () => {
    const { ask } = await askingDesk([{ text: ['It costs $640. [1]'], delayMs: 200 }]);
    await expect(ask('x'.repeat(50_001))).rejects.toThrow(/as a document/);
    const first = ask(COST);
    await expect(ask(COST)).rejects.toThrow(/still answering/);
    await first;
  });
});
