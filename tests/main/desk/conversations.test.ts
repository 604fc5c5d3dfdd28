import { describe, expect, it } from 'vitest';
import { askingDesk } from '../../support/asking';
import { testDesk } from '../../support/desk';

const COST = 'How much does the harbour permit cost?';

describe('conversations', () => {
  it('survive a restart with their turns and the unsent text', async () => {
    const { ask, desk, folder, conversationId } = await askingDesk();
    const turn = await ask(COST);
    await desk.conversations.typing({ conversationId, text: 'And the orch' });
    await desk.close();
    const { conversations } = testDesk({ folder }).desk;
    expect(await conversations.list()).toMatchObject([{ id: conversationId, title: COST }]);
    expect((await conversations.turns({ conversationId })).turns).toEqual([turn]);
    expect(await conversations.unsent({ conversationId })).toBe('And the orch');
  });

  it('are searched as plain text, and not once removed, until the removal is undone', async () => {
    const { ask, desk, conversationId } = await askingDesk();
    await ask(COST);
    const found = async (text) => (await desk.conversations.search({ text })).length;
    expect([await found('HARBOUR permit'), await found('%'), await found("' OR 1=1 --")]).toEqual([1, 0, 0]);
    await desk.conversations.remove({ id: conversationId });
    expect([await found('harbour'), await desk.conversations.list()]).toEqual([0, []]);
    await desk.conversations.restore({ id: conversationId });
    expect(await found('harbour')).toBe(1);
  });

  it('page backwards without a gap', async () => {
    const { ask, desk, conversationId } = await askingDesk();
    for (const name of ['one', 'two', 'three']) await ask(`hello ${name}`, { intent: 'CHAT' });
    const newest = await desk.conversations.turns({ conversationId, limit: 2 });
    const older = await desk.conversations.turns({ conversationId, limit: 2, before: newest.turns[0].id });
    expect([...older.turns, ...newest.turns].map(({ question }) => question)).toEqual([
      'hello one',
      'hello two',
      'hello three',
    ]);
    expect([newest.more, older.more]).toEqual([true, false]);
  });

  it('keep a question that was edited, but no longer show it to the model', async () => {
    const { ask, desk, ollama, conversationId } = await askingDesk(['The harbour permit costs $640. [1]']);
    const first = await ask(`Typo: ${COST}`, { intent: 'SIMPLE_QUERY' });
    await ask(COST, { again: first.id });
    await ask(COST);
    expect(JSON.stringify(ollama.chats.slice(1))).not.toContain('Typo');
    expect((await desk.conversations.turns({ conversationId })).turns).toHaveLength(3);
  });

  it('keep a good exchange when asking it again fails', async () => {
    const { ask, ollama } = await askingDesk([
      'It costs $640. [1]',
      { status: 500, error: 'no memory' },
      'It lasts 18 months. [1]',
    ]);
    await ask(COST, { again: (await ask(COST)).id });
    await ask('How long does the harbour permit last?');
    expect(ollama.chats.at(-1).messages.map(({ content }) => content)).toContain(COST);
  });

  it('put back what the gate removed', async () => {
    const { ask, desk } = await askingDesk(['Great question! The harbour permit costs $640. [1] I hope this helps!']);
    const { id: turnId } = await ask(COST);
    expect((await desk.conversations.undoEdit({ turnId, edit: 0 })).text).toBe(
      'Great question! The harbour permit costs $640. [1]',
    );
    await desk.conversations.undoEdit({ turnId });
    expect((await desk.conversations.turn({ id: turnId })).text).toMatch(/^Great question!.*helps!$/);
  });
});
