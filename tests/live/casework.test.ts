import { describe, expect, inject, it } from 'vitest';
import { z } from 'zod';
import { registerIn } from '../../src/main/clients/register';
import { tools } from '../../src/main/tools';
import { askTask, teach } from '../support/casework';
import { testDesk, testParts } from '../support/desk';
import { scriptedOllama } from '../support/scripted-ollama';

const { signal } = new AbortController();

async function liveDesk() {
  const { desk, folder } = testDesk();
  const ref = `ollama:${inject('ollamaModel')}`;
  await desk.settings.update({ ollamaHost: inject('ollamaHost'), model: ref, outsideEngine: 'llm' });
  const parts = testParts({ folder });
  const { id: clientId } = registerIn(parts.database).open('Sample Client');
  return { desk, parts, clientId, model: parts.models.chat(ref, clientId) };
}

/** For each tool: a request, its arguments in a worked example and in the real case, and what the result must hold. */
const cases = {
  search_library: [({ query }) => `Search for: ${query}`, { query: 'tide tables' }, { query: 'berth permit' }, '1,340'],
  list_documents: [
    ({ about }) => `List the documents about ${about}.`,
    { about: 'tides' },
    { about: 'berths' },
    'Berths',
  ],
  outline_document: [
    ({ document }) => `Outline the document ${document}.`,
    { document: 'Tides' },
    { document: 'Piers' },
    'Depth',
  ],
  read_document: [({ source }) => `Read source ${source}.`, { source: 4 }, { source: 1 }, '1,340'],
  query_table: [
    ({ document }) => `Query the table in the document ${document}.`,
    { document: 'Tides' },
    { document: 'Piers' },
    'North',
  ],
  compare_documents: [
    ({ first, second }) => `Compare the document ${first} with the document ${second}.`,
    { first: 'Tides', second: 'Winds' },
    { first: 'Berths', second: 'Piers' },
    '1,340',
  ],
  calculate: [
    ({ expression }) => `Calculate ${expression}`,
    { expression: '20 + 7' },
    { expression: '1340 + 415' },
    '1,755',
  ],
  work_out_date: [
    ({ date, add }) => `Add ${add} days to ${date}.`,
    { date: '2030-01-09', add: 5 },
    { date: '2031-03-17', add: 21 },
    '7 April 2031',
  ],
  score_points: [({ age }) => `Score the points test for age ${age}.`, { age: 41 }, { age: 30 }, 'invitation: 30'],
  read_client_file: [({ topic }) => `Read the file on ${topic}.`, { topic: 'money' }, { topic: 'boats' }, 'ketch'],
  save_note: [({ text }) => `Save this note: ${text}`, { text: 'Sent the form' }, { text: 'Rang today' }, 'Rang today'],
  save_profile_fact: [
    ({ field, value }) => `Save the ${field}: ${value}`,
    { field: 'occupation', value: 'nurse' },
    { field: 'occupation', value: 'chef' },
    'chef',
  ],
  save_deadline: [
    ({ title, date }) => `Save the deadline ${title} on ${date}.`,
    { title: 'Interview', date: '2030-01-09' },
    { title: 'Medical', date: '2031-05-06' },
    '2031-05-06',
  ],
  recall_experience: [
    ({ task }) => `Recall: ${task}`,
    { task: 'Paint a hull' },
    { task: 'Renew a berth permit' },
    'Read the schedule',
  ],
  search_outside: [
    ({ query }) => `Search outside for: ${query}`,
    { query: 'tide tables' },
    { query: 'the capital of France' },
    'own knowledge',
  ],
};

/** A model this small calls a tool only when it is offered just that one, after a worked example. */
async function calledByModel({ name, description, schema }, model) {
  const [asking, example, real] = cases[name];
  const request = {
    system: '',
    tools: [{ name, description, parameters: z.toJSONSchema(schema, { io: 'input' }) }],
    messages: [
      { role: 'user', text: asking(example) },
      { role: 'assistant', text: '', calls: [{ id: 'example', name, arguments: example }] },
      { role: 'user', text: asking(real) },
    ],
  };
  let said = '';
  for (let tries = 0; tries < 3; tries++) {
    for await (const { call, text } of model.stream({ ...request, maxTokens: 80, signal })) {
      if (call?.name === name && schema.safeParse(call.arguments).success) return schema.parse(call.arguments);
      said += text ?? JSON.stringify(call ?? '');
    }
  }
  throw new Error(`No valid call of ${name}: ${said}`);
}

it('runs every tool on arguments that a real model wrote', async () => {
  const { desk, parts, clientId, model } = await liveDesk();
  await desk.library.addText({ title: 'Berths', text: 'The berth permit costs $1,340.', clientId: null });
  await desk.clients.save({ clientId, write: { kind: 'note', text: 'Owns a ketch.' } });
  await teach(desk, { 'Renew a berth permit': 'Read the schedule first.' });
  await desk.library.addText({
    title: 'Piers',
    text: '| Pier | Depth |\n|---|---|\n| North | 4 |\n| South | 6 |',
    clientId: null,
  });
  const { hits } = await parts.library.search({ text: 'berth permit', clientId, limit: 1 });
  const sources = [{ ...hits[0], number: 1, text: 'The berth permit' }];
  const library = {
    catalogue: parts.library.catalogue({ clientId }),
    retrieve: (text) => parts.library.retrieve({ text, clientId, signal, context: [], documents: [], language: 'en' }),
    room: 4000,
    given: new Set(),
  };

  for (const tool of tools) {
    const [asking, , real, expected] = cases[tool.name];
    const context = { parts, clientId, model, signal, sources, ...library, known: [asking(real)], language: 'en' };
    const result = await tool.run(await calledByModel(tool, model), context);
    expect.soft(JSON.stringify(result), tool.name).toContain(expected);
  }
});

describe('experience', () => {
  it('is summarised, then queried, recalled and fused, by a real model and embedder', async () => {
    const { desk, parts, clientId, model } = await liveDesk();
    // The task itself is scripted, under the real model's name, so that it always has a tool round to learn from.
    const sum = { calls: [{ name: 'calculate', arguments: { expression: '2 * 1340' } }] };
    const scripted = await scriptedOllama([sum, 'The berth permit cost for 2 boats is $2,680 [1].'], {
      models: { [inject('ollamaModel')]: {} },
    });
    await desk.settings.update(scripted.settings);
    await askTask(desk, null, 'Work out the berth permit cost for 2 boats at $1,340 each.');
    await desk.settings.update({ ollamaHost: inject('ollamaHost') });
    const { episodes, ...summarised } = await desk.experience.summarise();
    expect(summarised).toEqual({ narratives: 1, waiting: 0 });
    expect(episodes).toBeGreaterThan(0);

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
