import { describe, expect, it, vi } from 'vitest';
import { advise } from '../../../src/main/experience/advice';
import { lessonsIn } from '../../../src/main/experience/lessons';
import { testParts } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

const TASK = 'Total the mooring fees for a yacht';
const picture = { mediaType: 'image/png', base64: 'cGljdHVyZQ==' };

async function adviser(script = ['a query'], options = {}) {
  const [parts, ollama] = [testParts(), await scriptedOllama(script, options)];
  parts.settings.update(ollama.settings);
  const lessons = lessonsIn(parts.database);
  const put = (more = {}) =>
    lessons.put({
      clientId: null,
      origin: 'summary',
      outcome: 'worked',
      task: TASK,
      subtask: '',
      text: 'Read the tariff. Then add.',
      ...more,
    });
  async function ask(task, more = {}, embedders = parts.embedders) {
    const steps = [];
    const request = { task, images: [], clientId: null, model: parts.models.chat(ollama.ref, null), ...more };
    const advice = await advise(
      { ...parts, embedders },
      { ...request, signal: new AbortController().signal, trace: (step) => steps.push(step) },
    );
    return { advice, steps };
  }
  return { parts, ollama, lessons, put, ask };
}

describe('advice', () => {
  it('costs no model call with nothing stored, nor for a task asked before', async () => {
    const { ask, put, ollama } = await adviser();
    expect(await ask(TASK, { outside: 'A page.' })).toEqual({ advice: undefined, steps: [] });
    put();
    expect((await ask(`${TASK.toUpperCase()}?`)).advice).toBe(
      '1. This worked on a similar task: Read the tariff.\n2. Then add.',
    );
    expect(ollama.chats).toEqual([]);
  });

  it('is not the nearest lesson however far that is', async () => {
    const { ask, put } = await adviser();
    put();
    expect((await ask('Draft a letter about school fees')).advice).toBeUndefined();
  });

  it('never presents a failure as a method that worked', async () => {
    const { ask, put } = await adviser();
    put({ outcome: 'failed' });
    expect((await ask(TASK)).advice).toContain('FAILED');
  });

  it('prefers the consultant’s correction to a summary of the same task', async () => {
    const { ask, put } = await adviser();
    put({ origin: 'correction', outcome: 'corrected', text: 'Use the winter tariff.' });
    put();
    expect((await ask(TASK)).advice).toContain('winter');
  });

  it('finds a lesson through the formulated query, which it formulates once', async () => {
    const { ask, put, ollama } = await adviser(['"total mooring fees yacht"\nI hope that helps']);
    put();
    await ask('What does her boat cost to berth?');
    const { advice, steps } = await ask('What does her boat cost to berth?');
    expect(advice).toContain('tariff');
    expect(steps[0]).toMatchObject({
      output: 'total mooring fees yacht',
      note: { en: expect.stringContaining('cache') },
    });
    expect(ollama.chats).toHaveLength(1);
  });

  it('shows the picture to a model that can see, and does not answer for it from the cache', async () => {
    const { ask, put, ollama } = await adviser(['q'], { models: { seer: { capabilities: ['completion', 'vision'] } } });
    put();
    await ask('What is this?');
    await ask('What is this?', { images: [picture] });
    expect(ollama.chats.map(({ messages }) => messages.at(-1).images ?? [])).toEqual([[], [picture.base64]]);
  });

  it('is fused only when there is outside knowledge too, and survives a model that fails', async () => {
    const { ask, put, ollama } = await adviser(['- Read the tariff\n\n* Check the notice']);
    put();
    const { advice, steps } = await ask(TASK, { outside: 'A notice changes the tariff.' });
    expect(advice).toBe('1. Read the tariff\n2. Check the notice');
    expect(steps.at(-1)).toMatchObject({ kind: 'fusion', output: advice, input: expect.stringContaining('A notice') });
    ollama.say([{ status: 500 }]);
    expect((await ask(TASK, { outside: 'A notice.' })).advice).toContain('Then add');
  });

  it('embeds a lesson once, again when it is reworded, and does without an embedder that is down', async () => {
    const { ask, put, lessons } = await adviser(['boat']);
    const embed = vi.fn(async (texts) =>
      texts.map((text) => Float32Array.from(/yacht|boat/.test(text) ? [1, 0] : [0, 1])),
    );
    const embedders = { current: async () => ({ id: 'two-topics', embed, closeness: (cosine) => cosine }) };
    const { id } = put();
    const recalls = async (task) => (await ask(task, {}, embedders)).advice !== undefined;
    expect([await recalls('Berth a boat'), await recalls('Price a boat')]).toEqual([true, true]);
    expect(embed.mock.calls.flatMap(([texts]) => texts).filter((text) => text === TASK)).toHaveLength(1);
    lessons.edit(id, { task: 'Shoe a horse', subtask: '', text: 'Call a farrier.' });
    expect(await recalls('Price a boat')).toBe(false);
    embed.mockRejectedValue(new Error('down'));
    expect(await recalls('Shoe the horses')).toBe(true);
  });
});
