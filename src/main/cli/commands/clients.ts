import type { Client } from '@shared/calls/clients';
import { languageSchema } from '@shared/wording';
import { z } from 'zod';
import { type Command, defineCommand, type Session, UsageError } from '../command';

const numbered = ({ name, fileNumber }: Client) => `${name} (${fileNumber})`;

/** The client that the options name. Unlike `--client` elsewhere, a new name makes no file. */
function chosenClient({ options, desk }: Session): Promise<Client> {
  const { client: name, fileNumber } = z
    .object({ client: z.string().optional(), fileNumber: z.string().optional() })
    .parse(options);
  if (!name && !fileNumber) throw new UsageError('Say whose file, with --client NAME or --file-number NUMBER.');
  return desk().clients.find({ name, fileNumber });
}

const list = defineCommand({
  usage: 'clients list [words...]',
  description: 'list the clients, or those whose name, number or contact details hold the words',
  options: [['--archived', 'list the archived clients in place of the current ones']],
  input: z.object({ text: z.string(), archived: z.boolean().optional() }),
  parse: (words, { archived }) => ({ text: words.join(' '), archived }),
  run: async (request, session) => ({ clients: (await session.desk().clients.roster(request)).clients }),
  print: ({ clients }) =>
    clients
      .map(({ fileNumber, name, archived, next, hasLookalike }) =>
        [
          fileNumber,
          name,
          archived && 'archived',
          next && `next due ${next.date}`,
          hasLookalike && 'another file has a like name',
        ]
          .filter(Boolean)
          .join('  '),
      )
      .join('\n') || 'No client was found.',
});

const add = defineCommand({
  usage: 'clients add <name>',
  description: 'begin a client’s file, under the next number or under --file-number',
  options: [['--namesake', 'confirm that this is none of the clients with a like name']],
  input: z.object({ name: z.string(), fileNumber: z.string().optional(), namesake: z.boolean().optional() }),
  parse: (words, { fileNumber, namesake }) => ({ name: words.join(' '), fileNumber, namesake }),
  async run({ name, fileNumber, namesake }, session) {
    const { clients } = session.desk();
    const alike = await clients.alike({ name });
    if (alike.length > 0 && !namesake)
      throw new UsageError(
        `Already on file: ${alike.map(numbered).join(', ')}. If this is someone else, add --namesake.`,
      );
    return clients.add({ name, fileNumber });
  },
  print: (client) => `Added ${numbered(client)}.`,
});

const merge = defineCommand({
  usage: 'clients merge <number> <into>',
  description: 'move everything in one file, by its number, into another',
  options: [['--yes', 'confirm that only a restore can undo this']],
  input: z.object({ from: z.string(), into: z.string(), yes: z.boolean().optional() }),
  parse: ([from, into], { yes }) => ({ from, into, yes }),
  async run(input, session) {
    const { clients } = session.desk();
    const [from, into] = [
      await clients.find({ fileNumber: input.from }),
      await clients.find({ fileNumber: input.into }),
    ];
    if (!input.yes)
      throw new UsageError(
        `This would merge ${numbered(from)} into ${numbered(into)}. Add --yes to go ahead; nothing was changed.`,
      );
    return clients.merge({ id: from.id, intoId: into.id });
  },
  print: (client) => `Merged into ${numbered(client)}.`,
});

const exportFile = defineCommand({
  usage: 'clients export <file>',
  description: 'write the whole file of the client that --client names, as a zip',
  options: [['--language <en|zh>', 'of the headings (default: en)']],
  input: z.object({
    path: z.string().regex(/\.zip$/i, 'name a file that ends in .zip'),
    language: languageSchema.optional(),
  }),
  parse: ([path], { language }) => ({ path, language }),
  run: async (input, session) =>
    session.desk().clients.export({ ...input, clientId: (await chosenClient(session)).id }),
  print: ({ path, files, asText }) =>
    `Wrote ${files} files to ${path}.${asText.length > 0 ? `\nOnly the text is held of: ${asText.join(', ')}` : ''}`,
});

export const clientCommands: Command[] = [list, add, merge, exportFile];
