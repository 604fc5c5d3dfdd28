import { describe, expect, inject, it } from 'vitest';
import { z } from 'zod';
import { registerIn } from '../../src/main/clients/register';
import { tools } from '../../src/main/tools';
import { askTask, teach } from '../support/casework';
import { testDesk, testParts } from '../support/desk';

const { signal } = new AbortController();

async function liveDesk() {
  const { desk, folder } = testDesk();
  const ref = `ollama:${inject('ollamaModel')}`;
  await desk.settings.update({ ollamaHost: inject('ollamaHost'), model: ref, outsideEngine: 'llm' });
  const parts = testParts({ folder });
  const { id: clientId } = registerIn(parts.database).open('Sample Client');
  return { desk, parts, clientId, model: parts.models.chat(ref, clientId) };
}

/** A model this small cannot choose among eleven tools, so it is offered one, and writes that one's arguments. */
async function calledByModel(tool, text, model) {
  const offer = { ...tool, parameters: z.toJSONSchema(tool.schema, { io: 'input' }) };
  const request = { system: '', messages: [{ role: 'user', text }], tools: [offer], maxTokens: 80, signal };
  const said = [];
  for (const lead of ['', `Call ${tool.name}. `, 'Use the tool. ']) {
    for await (const event of model.stream({ ...request, messages: [{ role: 'user', text: lead + text }] })) {
      const parsed = event.type === 'call' && tool.schema.safeParse(event.call.arguments);
      if (parsed?.success) return parsed.data;
      said.push(event.text ?? JSON.stringify(event.call ?? '\n'));
    }
  }
  throw new Error(`No valid call of ${tool.name}: ${said.join('')}`);
}

it('runs every tool on arguments that a real model wrote', async () => {
  const { desk, parts, clientId, model } = await liveDesk();
  await desk.library.addText({ title: 'Berths', text: 'The berth permit costs $1,340.', clientId: null });
  await desk.clients.save({ clientId, write: { kind: 'note', text: 'Owns a ketch.' } });
  await teach(desk, { 'Renew a berth permit': 'Read the schedule first.' });
  const findEvidence = async (text) => (await parts.library.search({ text, clientId, limit: 1 })).hits;
  const sources = [{ ...(await findEvidence('berth permit'))[0], number: 1, text: 'The berth permit' }];

  const cases = {
    search_library: ['Search the documents for the berth permit.', '1,340'],
    read_document: ['Read source 1.', '1,340'],
    calculate: ['Calculate 1340 + 415.', '1,755'],
    work_out_date: ['Add 21 days to the date 2031-03-17.', '7 April 2031'],
    score_points: ['Score the points test for age 30.', 'Age at invitation: 30'],
    read_client_file: ['Read the client file.', 'ketch'],
    save_note: ['Save a note with the text "Rang today".', '"kind":"note"'],
    save_profile_fact: ['Save the fact: field occupation, value chef.', 'chef'],
    save_deadline: ['Save a deadline titled Medical on 2031-05-06.', '2031-05-06'],
    recall_experience: ['Recall the task "Renew a berth permit".', 'Read the schedule'],
    search_outside: ['Search outside for "what is a ketch".', 'own knowledge'],
  };
  for (const tool of tools) {
    const [text, expected] = cases[tool.name];
    const context = { parts, clientId, model, signal, sources, findEvidence, known: [text], language: 'en' };
    const result = await tool.run(await calledByModel(tool, text, model), context);
    expect.soft(JSON.stringify(result), tool.name).toContain(expected);
  }
});

describe('experience', () => {
  it('is summarised, then queried, recalled and fused, by a real model and embedder', async () => {
    const { desk, parts, clientId, model } = await liveDesk();
    await desk.library.addText({
      title: 'Berths',
      text: 'The berth permit costs $1,340 for each boat.',
      clientId: null,
    });
    await desk.settings.update({ outsideEngine: 'none', pack: 'general' });
    await askTask(desk, null, 'Work out the berth permit cost for 2 boats.');
    const { episodes, ...summarised } = await desk.experience.summarise();
    expect(summarised).toEqual({ narratives: 1, waiting: 0 });
    expect(episodes).toBeGreaterThan(0);

    await desk.settings.update({ outsideEngine: 'llm' });
    const steps = [];
    const task = 'Calculate the price of berth permits for three boats.';
    const advice = await parts.experience.advise({
      task,
      images: [],
      clientId,
      model,
      signal,
      trace: (step) => steps.push(step),
    });
    expect(steps.map(({ kind, output }) => [kind, Boolean(output)])).toEqual([
      ['experience', true],
      ['experience', true],
      ['outside', true],
      ['fusion', true],
    ]);
    expect(steps[1].note.en).toContain('meaning');
    expect(advice).toMatch(/^1\. /);
  });

  it('is recalled across wordings and languages, and not for another kind of task', async () => {
    const { desk, parts } = await liveDesk();
    const lessons = {
      'Work out the total visa fee for a family of three': 'fees',
      'Find the deadline to appeal a refusal': 'appeal',
    };
    await teach(desk, lessons);
    const recalled = async (task) => (await parts.experience.lessonsFor(task, null, signal))[0]?.split(': ')[1];
    expect(await recalled('算一下一家四口的签证费一共多少')).toBe('fees');
    expect(await recalled('By when must we challenge the rejection?')).toBe('appeal');
    for (const task of [
      'Draft a welcome letter to a new client',
      '帮我比较一下两所大学的护理课程',
      'Check her visa work conditions',
    ])
      expect(await recalled(task), task).toBeUndefined();
  });
});
