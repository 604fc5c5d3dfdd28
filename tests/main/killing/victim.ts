// Reports what a data folder holds, then works on it without end, saying what is begun and confirmed, until killed.
import { writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { openNodeDesk } from '../../../src/main/cli/session';

const [scratch, work, round] = process.argv.slice(2);
const tell = (message) => writeSync(1, `${JSON.stringify(message)}\n`);
const desk = openNodeDesk(join(scratch, 'data'), {
  notify: (notice) => notice.kind === 'warning' && tell({ warning: notice.wording.en }),
});
const clientId = (await desk.clients.open({ name: 'Client' })).id;

const PARAGRAPHS = 12;
const backup = { path: join(scratch, 'backup') };

/** Each piece of work leaves one made-up word in the store, by which it is found again. */
const leave = {
  async document(word) {
    const path = join(scratch, `${word}.md`);
    const sections = Array.from({ length: PARAGRAPHS }, (_, n) => `## Part ${n}\n\nThe ${word} charge is $${n + 1}00.`);
    writeFileSync(path, sections.join('\n\n'));
    const [{ status, reason }] = await desk.library.import({ paths: [path], clientId: null });
    if (status !== 'ready') throw new Error(reason.en);
  },
  async turn(word) {
    const { id } = await desk.conversations.create({ clientId });
    const { ending } = await desk.conversations.ask({ conversationId: id, text: `What is the charge for ${word}` });
    if (ending.fault) throw new Error(ending.fault.wording.en);
  },
  note: (word) => desk.clients.save({ clientId, write: { kind: 'note', text: word } }),
};

async function add(kind, word) {
  tell({ begun: word });
  await leave[kind](word);
  tell({ confirmed: word });
}

const works = {
  importing: (word) => add('document', word),
  answering: (word) => add('turn', word),
  async editing(word) {
    await add('note', `${word}x`);
    const { id } = (await desk.clients.file({ clientId })).notes.find(({ text }) => text === `${word}x`);
    tell({ swapping: { out: [`${word}x`], in: [word] } });
    await desk.clients.editNote({ clientId, id, text: word });
    tell({ swapped: true });
  },
  async restoring(word) {
    await desk.backups.write(backup);
    await add('note', `${word}x`);
    await add('document', `${word}y`);
    tell({ swapping: { out: [`${word}x`, `${word}y`], in: [] } });
    await desk.backups.restore(backup);
    tell({ swapped: true });
  },
};

async function report() {
  const documents = (await desk.library.documents({ clientId: null })).filter(({ status }) => status === 'ready');
  const turns = [];
  for (const { id } of await desk.conversations.list())
    turns.push(...(await desk.conversations.turns({ conversationId: id })).turns);
  const searches = {};
  for (const word of JSON.parse(process.env.WORDS_TO_SEARCH)) {
    const { hits } = await desk.library.search({ text: word, clientId: null, limit: 50 });
    searches[word] = hits.filter(({ text }) => text.includes(` ${word} `)).length;
  }
  return {
    passages: Object.fromEntries(documents.map(({ name, passages }) => [name.replace('.md', ''), passages])),
    notes: (await desk.clients.file({ clientId })).notes.map(({ text }) => text),
    turns: turns.map(({ question, ending }) => ({ word: question.split(' ').at(-1), outcome: ending?.outcome })),
    failures: (await desk.health.check()).filter(({ status }) => status === 'fail'),
    searches,
  };
}

tell({ report: await report() });
const lettersOf = (number) => String(number).replace(/\d/g, (digit) => 'bcdfghjkmp'[digit]);
for (let step = 0; work in works; step++) {
  const began = performance.now();
  await works[work](`z${lettersOf(round)}a${lettersOf(step)}o`);
  // The first step is slow with starting things, and is no measure of the rest.
  if (step === 1) tell({ stepMs: performance.now() - began });
}
await desk.close();
