import { gateRequestSchema } from '@shared/calls/phrases';
import { intentTypeSchema } from '@shared/intent';
import { type Command, defineCommand, readStandardInput, UsageError } from '../command';
import { inEnglish } from '../english';

const intents = intentTypeSchema.options.join(', ');

const gate = defineCommand({
  usage: 'gate',
  description:
    'check a reply, given on standard input: remove filler, trim it to its budget and check its figures and statements',
  options: [
    ['--intent <type>', `the intent that sets the budget: ${intents}`],
    ['--question <text>', 'the question that the reply answers'],
    ['--source <text...>', 'the text of each source, numbered from 1; without any, figures are unchecked'],
  ],
  input: gateRequestSchema,
  batch: true,

  async parse(_args, { intent, question, source }) {
    // Said before standard input is read, which would otherwise wait for a reply that is not coming.
    if (!intentTypeSchema.safeParse(intent).success) throw new UsageError(`Give --intent as one of: ${intents}.`);
    return { reply: await readStandardInput(), intent, question, sources: source };
  },

  async run(request, session) {
    return inEnglish(await session.desk().phrases.gate({ ...request, clientId: await session.clientId() }));
  },

  print({ text, checks }) {
    const notes = checks
      .filter(({ status }) => status !== 'pass')
      .map(({ name, status, detail }) => `${name} (${status}): ${detail}`);
    return [text.trimEnd(), ...(notes.length ? ['', ...notes] : [])].join('\n');
  },
});

export const gateCommands: Command[] = [gate];
