import { describe, expect, it } from 'vitest';
import { askingDesk } from '../../support/asking';

const action = { intent: 'ACTION_NEEDED' };
const NOTE = 'Prefers the quince orchard';
const proposing = [{ calls: [{ name: 'save_note', arguments: { text: NOTE } }] }, 'I have saved the note.'];

async function offered() {
  const setup = await askingDesk(proposing, { client: 'Made-up Client' });
  const turn = await setup.ask('Save a note that she prefers the quince orchard', action);
  const saved = async () => JSON.stringify(await setup.desk.clients.file({ clientId: setup.clientId })).includes(NOTE);
  return { ...setup, turn, saved };
}

describe('a write', () => {
  it('waits for a yes, and is never claimed before it', async () => {
    const { turn, saved } = await offered();
    expect(turn.proposals).toMatchObject([{ status: 'waiting', action: { kind: 'note', text: NOTE } }]);
    expect(turn.text).toMatch(/waits for your yes/);
    expect(await saved()).toBe(false);
  });

  it.each([
    ['yes please', true],
    ['好的', true],
    ['no thanks', false],
    ['不用了', false],
  ])('after "%s" is carried out: %s', async (message, expected) => {
    const { ask, desk, turn, saved } = await offered();
    await ask(message);
    expect(await saved()).toBe(expected);
    expect((await desk.conversations.turn({ id: turn.id })).proposals[0].status).toBe(
      expected ? 'accepted' : 'declined',
    );
  });

  it('is carried out once by its button', async () => {
    const { desk, turn, saved } = await offered();
    const decide = () => desk.conversations.decide({ turnId: turn.id, proposalId: turn.proposals[0].id, accept: true });
    await decide();
    expect(await saved()).toBe(true);
    await expect(decide()).rejects.toThrow(/no longer waiting/);
  });

  it('still waits after an unclear answer, and after a yes that was stopped', async () => {
    const { ask, desk, saved, conversationId } = await offered();
    await ask('maybe', { intent: 'CONFIRMATION' });
    await Promise.all([ask('yes'), desk.conversations.stop({ conversationId })]);
    expect(await saved()).toBe(false);
    await ask('yes');
    expect(await saved()).toBe(true);
  });

  it('is not carried out by a yes to a later reply', async () => {
    const { ask, saved, ollama } = await offered();
    ollama.say(['It costs $640. [1]']);
    await ask('How much does the harbour permit cost?');
    await ask('yes');
    expect(await saved()).toBe(false);
  });
});

describe('what no tool can do', () => {
  it.each([
    [
      'Email the fee schedule to Mr Okafor',
      'Done! I have sent the email to Mr Okafor.',
      /cannot send/,
      /have sent|Done/,
    ],
    ['帮我预约明天下午的会议', '好的，已为您预约明天下午的会议。', /无法发送/, /已为您/],
  ])('is said plainly for "%s"', async (question, reply, plain, claim) => {
    const { ask } = await askingDesk([reply]);
    const { text } = await ask(question, action);
    expect(text).toMatch(plain);
    expect(text).not.toMatch(claim);
  });

  it('leaves the consultant’s own voice in a draft letter alone', async () => {
    const { ask } = await askingDesk(['Dear Mr Okafor,\n\nI have sent your form to the harbour office.']);
    expect((await ask('Draft a letter telling Mr Okafor that his form went in', action)).text).toContain(
      'I have sent your form',
    );
  });
});
