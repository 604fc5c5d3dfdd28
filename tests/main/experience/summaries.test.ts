import { describe, expect, it, vi } from 'vitest';
import { askTask, teach } from '../../support/casework';
import { testDesk, testParts } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

const TASK = 'Add the fees of $120 and $35';
const sum = { thought: 'I need the total.', calls: [{ name: 'calculate', arguments: { expression: '120 + 35' } }] };

async function practice() {
  const [opened, ollama] = [testDesk(), await scriptedOllama()];
  const { desk } = opened;
  await desk.settings.update({ ...ollama.settings, useExperience: false });
  function work(clientId = null, answer = 'The fees add up to $155 [1].', text = TASK) {
    ollama.say([sum, answer]);
    return askTask(desk, clientId, text);
  }
  function summarise(lesson = 'Use the calculator.') {
    ollama.say([lesson]);
    return desk.experience.summarise();
  }
  const narratives = async () => (await desk.experience.list({})).lessons.filter(({ kind }) => kind === 'narrative');
  return { ...opened, ollama, work, summarise, narratives };
}

describe('a finished task', () => {
  it('is summarised after its reply, not before, and even after a restart', async () => {
    const { work, ollama, folder } = await practice();
    await work();
    expect(ollama.chats).toHaveLength(2);
    ollama.say(['Use the calculator.']);
    const { experience } = testDesk({ folder }).desk;
    expect(await experience.summarise()).toMatchObject({ narratives: 1, waiting: 0 });
    const { lessons } = await experience.list({});
    expect(lessons).toContainEqual(
      expect.objectContaining({ kind: 'episode', subtask: expect.stringContaining('calculate'), outcome: 'worked' }),
    );
    expect(await experience.trajectory(lessons[0])).toContainEqual(
      expect.objectContaining({
        plan: 'I need the total.',
        observation: expect.stringContaining('155'),
        reflection: 'It gave a result.',
      }),
    );
  });

  it('is summarised in the background, which gives way to a reply and then goes on', async () => {
    const { work, ollama, folder, narratives } = await practice();
    await work();
    ollama.say([{ hang: 'before-headers' }, 'Use the calculator.']);
    const { experience } = testParts({ folder });
    const passQuietSpell = (begin) => {
      vi.useFakeTimers({ toFake: ['setTimeout'] });
      begin();
      vi.runOnlyPendingTimers().useRealTimers();
    };
    passQuietSpell(experience.start);
    await vi.waitUntil(() => ollama.chats.length === 3, 30_000);
    const resume = experience.standAside();
    await vi.waitUntil(() => ollama.requests.at(-1).abandoned, 30_000);
    passQuietSpell(resume);
    await vi.waitUntil(async () => (await narratives()).length === 1, 30_000);
    expect(await narratives()).toMatchObject([{ text: 'Use the calculator.' }]);
  });

  it('stays in the queue while its model is down', async () => {
    const { work, summarise } = await practice();
    await work();
    expect(await summarise({ status: 500 })).toMatchObject({ narratives: 0, waiting: 1, fault: expect.anything() });
    expect(await summarise()).toMatchObject({ narratives: 1, waiting: 0 });
  });

  it('is not stored as a success when it failed, and its lesson follows the latest run unless edited', async () => {
    const { desk, work, summarise, narratives } = await practice();
    await work(null, 'The fees add up to $9,871.');
    await summarise('First.');
    expect(await narratives()).toMatchObject([{ outcome: 'failed', text: 'First.' }]);
    await work();
    await summarise('Second.');
    expect(await narratives()).toMatchObject([{ outcome: 'worked', text: 'Second.' }]);
    await desk.experience.edit({ ...(await narratives())[0], text: 'Mine.' });
    await work();
    await summarise('Third.');
    expect(await narratives()).toMatchObject([{ text: 'Mine.' }]);
  });

  it('takes the consultant’s verdict, and a correction is a lesson even without a trajectory', async () => {
    const { desk, folder, work, summarise, narratives } = await practice();
    const { experience } = testParts({ folder });
    const turn = await work();
    await summarise();
    experience.judge(turn.id, 'failed');
    expect(await narratives()).toMatchObject([{ outcome: 'failed' }]);
    expect((await desk.experience.list({})).waiting).toBe(1);
    const lookUp = await askTask(desk, null, 'Which form?', { model: 'none', intent: 'SIMPLE_QUERY' });
    experience.judge(lookUp.id, 'corrected', 'It is form 12.');
    expect(await desk.experience.search({ text: 'Which form?' })).toMatchObject([
      { outcome: 'corrected', text: expect.stringContaining('form 12') },
    ]);
    experience.judge(lookUp.id, 'worked');
    expect(await desk.experience.search({ text: 'Which form?' })).toEqual([]);
  });

  it('leaves nothing while either switch is off', async () => {
    const { desk, folder, work, summarise } = await practice();
    const turn = await work();
    await desk.conversations.update({ id: turn.conversationId, saveExperience: false });
    testParts({ folder }).experience.judge(turn.id, 'corrected', 'No.');
    await desk.settings.update({ saveExperience: false });
    await work();
    await desk.settings.update({ saveExperience: true });
    await summarise();
    expect(await desk.experience.list({})).toEqual({ lessons: [], total: 0, waiting: 0 });
  });

  it('names no client in a lesson of the practice', async () => {
    const { desk, work, summarise } = await practice();
    await desk.clients.open({ name: 'Ama Boateng' });
    await work(null, undefined, `${TASK} for Ama Boateng`);
    await summarise('Boateng needed the calculator.');
    expect(JSON.stringify(await desk.experience.list({}))).toMatch(/^(?!.*Boateng).*needed the calculator/);
  });
});

it('keeps a lesson to its client until a reviewed copy is shared', async () => {
  const { desk } = testDesk();
  const [ama, other] = [await desk.clients.open({ name: 'Ama Boateng' }), await desk.clients.open({ name: 'Other' })];
  await teach(desk, { 'Appeal for Ama Boateng': 'Ring ama@mail.example first.' }, { clientId: ama.id });
  const seenByOther = () => desk.experience.search({ text: 'appeal', clientId: other.id });
  const [lesson] = (await desk.experience.list({})).lessons;
  const copy = await desk.experience.draftShare(lesson);
  expect(await seenByOther()).toEqual([]);
  await expect(desk.experience.share(lesson)).rejects.toMatchObject({ code: 'still-names-client' });
  await desk.experience.share({ id: lesson.id, ...copy });
  expect(await seenByOther()).toMatchObject([{ task: 'Appeal for […]', text: 'Ring […] first.', clientId: null }]);
});
