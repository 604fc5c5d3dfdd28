import { extname } from 'node:path';
import { exportFormatSchema } from '@shared/calls/exports';
import { languageSchema } from '@shared/wording';
import { z } from 'zod';
import { type Command, defineCommand, UsageError } from '../command';

export const exportCommands: Command[] = [
  defineCommand({
    usage: 'export <file>',
    description: 'write a conversation as a file note (.docx, .md, .html) or its trace (.json)',
    options: [
      ['--conversation <id>', 'the conversation (default: the latest of the client, or of the practice)'],
      ['--language <language>', 'en or zh, for the labels (default: that of the first question)'],
    ],
    input: z.object({
      path: z.string(),
      format: exportFormatSchema,
      conversation: z.string().optional(),
      language: languageSchema.optional(),
    }),
    parse([path = ''], { conversation, language }) {
      const format = exportFormatSchema.safeParse(extname(path).slice(1).toLowerCase()).data;
      if (!format)
        throw new UsageError(
          'Name a .docx, .md, .html or .json file. For a PDF, export from the window or print the .html.',
        );
      return { path, format, conversation, language };
    },
    async run({ conversation, ...request }, session) {
      const [desk, clientId] = [session.desk(), await session.clientId()];
      const [latest] = (await desk.conversations.list())
        .filter((one) =>
          conversation
            ? one.id === conversation && (!clientId || one.clientId === clientId)
            : one.clientId === clientId,
        )
        .sort((a, b) => b.updatedAt - a.updatedAt);
      if (!latest) throw new UsageError('There is no such conversation to export. Check --conversation and --client.');
      return desk.exports.save({ ...request, conversationId: latest.id });
    },
    print: ({ path, turns }) => `Wrote ${turns} ${turns === 1 ? 'turn' : 'turns'} to ${path}`,
  }),
];
