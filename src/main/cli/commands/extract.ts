import { z } from 'zod';
import { extract } from '../../desk/extract';
import { forkNode } from '../../platform/worker';
import { type Command, defineCommand } from '../command';

export const extractCommands: Command[] = [
  defineCommand({
    usage: 'extract <file>',
    description: 'print what the library reads from a file, storing nothing',
    options: [
      ['--password <password>', 'for a protected PDF (default: BRIEFDESK_PDF_PASSWORD)'],
      ['--passages', 'also give the passages, each with its place'],
    ],
    input: z.object({ path: z.string().min(1), password: z.string().optional(), passages: z.boolean().optional() }),
    parse: ([path], { password, passages }) => ({
      path,
      password: password ?? process.env.BRIEFDESK_PDF_PASSWORD,
      passages,
    }),
    async run({ path, password, passages }, { signal }) {
      const reading = await extract(forkNode, path, { password, signal });
      const doubts = reading.doubts?.map(({ en }) => en);
      for (const doubt of doubts ?? []) process.stderr.write(`warning: ${doubt}\n`);
      return { ...reading, doubts, passages: passages ? reading.passages : undefined };
    },
    print: ({ text, passages }) =>
      passages?.map((passage) => `${JSON.stringify(passage.place)}\n${passage.text}`).join('\n\n') ?? text,
  }),
];
