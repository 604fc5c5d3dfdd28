import { resolve } from 'node:path';
import { z } from 'zod';
import { type Command, defineCommand } from '../command';

const counted = ({ narratives, episodes }: { narratives: number; episodes: number }) =>
  `${narratives} narrative${narratives === 1 ? '' : 's'} and ${episodes} episode${episodes === 1 ? '' : 's'}`;

const importMemory = defineCommand({
  usage: 'experience import <dir>',
  description: 'read Agent S2’s memory files into the practice’s experience, or a client’s',
  input: z.object({ folder: z.string().min(1) }),
  parse: ([folder]) => ({ folder }),
  run: async ({ folder }, session) =>
    session.desk().experience.import({ folder: resolve(folder), clientId: await session.clientId() }),
  print: (counts) => `Imported ${counted(counts)}.`,
});

const search = defineCommand({
  usage: 'experience search [text...]',
  description: 'find the lessons nearest to a task',
  options: [['--limit <k>', 'at most this many (default: 5)']],
  batch: true,
  input: z.object({ text: z.string().trim().min(1, 'give the words to search for') }),
  parse: (words) => ({ text: words.join(' ') }),
  async run({ text }, session) {
    const { limit } = z.object({ limit: z.coerce.number().int().min(1).max(100).optional() }).parse(session.options);
    const found = await session.desk().experience.search({ text, limit, clientId: await session.clientId() });
    const hits = found.map(({ kind, task, subtask, text, score, outcome }) => {
      return { kind, task: subtask ? `${task} › ${subtask}` : task, text, score, outcome };
    });
    return { hits };
  },
  print: ({ hits }) =>
    hits
      .map(({ kind, task, text, score, outcome }) => `${task}  (${kind}, ${outcome}, ${score.toFixed(2)})\n${text}`)
      .join('\n\n') || 'No lesson is near enough.',
});

const summarise = defineCommand({
  usage: 'experience summarise',
  description: 'turn finished tasks into lessons now (the window does it in the background)',
  input: z.object({}),
  parse: () => ({}),
  async run(_, session) {
    const { fault, ...counts } = await session.desk().experience.summarise();
    return { ...counts, error: fault?.wording.en };
  },
  print: (counts) => `Wrote ${counted(counts)}. Tasks still waiting: ${counts.waiting}.`,
  failure: ({ error }) => error,
});

export const experienceCommands: Command[] = [importMemory, search, summarise];
