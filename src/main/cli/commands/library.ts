import { z } from 'zod';
import { type Command, defineCommand, type Session } from '../command';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** With `fileClients`, the folders that are named for a client go to them first, and the rest where it would have gone. */
async function importAndFile(
  session: Session,
  { fileClients, ...request }: { paths: string[]; fileClients?: boolean },
) {
  const [{ library, due }, clientId] = [session.desk(), await session.clientId()];
  const folders = fileClients ? (await library.survey(request)).folders : [];
  const filed = [];
  for (const folder of folders.filter((one) => one.clientId))
    filed.push(...(await library.import({ ...request, paths: [folder.path], clientId: folder.clientId })));
  const paths = new Set(filed.map(({ path }) => path));
  const rest = (await library.import({ ...request, clientId })).filter(({ path }) => !paths.has(path));
  const { length: waiting } = clientId || filed.length > 0 ? await due.proposed({ clientId }) : [];
  if (waiting > 0 && !session.options.json)
    process.stderr.write(`Deadlines proposed from letters: ${waiting}. See \`briefdesk proposed\`.\n`);
  return [...filed, ...rest];
}

const importFiles = defineCommand({
  usage: 'import <path...>',
  description: 'read files and folders into the library, and return when all is searchable',
  options: [
    ['--password <password>', 'for protected PDFs (default: BRIEFDESK_PDF_PASSWORD)'],
    ['--file-clients', 'put each folder that is named for a client in that client’s file'],
    ['--share', 'take clients’ files and folders into the practice’s library too'],
  ],
  input: z.object({
    paths: z.array(z.string().min(1)).min(1),
    password: z.string().optional(),
    fileClients: z.boolean().optional(),
    share: z.boolean().optional(),
  }),
  parse: (paths, { password, fileClients, share }) => ({
    paths,
    fileClients,
    share,
    password: password ?? process.env.BRIEFDESK_PDF_PASSWORD,
  }),
  async run(input, session) {
    const results = await importAndFile(session, input);
    return {
      documents: results.map(({ reason, doubts, ...result }) => ({
        ...result,
        reason: reason?.en,
        doubts: doubts?.map(({ en }) => en),
      })),
    };
  },
  print: ({ documents }) =>
    documents
      .map(({ path, status, passages, reason, doubts = [] }) =>
        [`${status.padEnd(9)} ${path}: ${reason ?? counted(passages, 'passage')}`, ...doubts].join('\n  check   '),
      )
      .join('\n') || 'There are no files there.',
  failure({ documents }) {
    const failed = documents.filter(({ status }) => status === 'failed');
    const [first] = failed;
    return first && `${counted(failed.length, 'file')} could not be read. ${first.path}: ${first.reason}`;
  },
});

const search = defineCommand({
  usage: 'search [query...]',
  description: 'find passages in the library',
  options: [['--limit <k>', 'how many to give, from 1 to 200 (default: 10)']],
  batch: true,
  input: z.object({
    text: z.string().trim().min(1, 'give something to search for'),
    context: z.array(z.string()).optional(),
  }),
  parse: (words) => ({ text: words.join(' ') }),
  async run(input, session) {
    const { limit } = z.object({ limit: z.coerce.number().int().min(1).max(200).optional() }).parse(session.options);
    return session.desk().library.search({ ...input, limit, clientId: await session.clientId() });
  },
  print({ hits, relevant, mode }) {
    const shown = hits.map(({ document, location, text, score, effectiveFrom, standing }, i) => {
      const facts = [
        location,
        effectiveFrom && `from ${effectiveFrom}`,
        standing?.replaceAll('-', ' '),
        score.toFixed(2),
      ];
      return `${i + 1}. ${[document, ...facts].filter(Boolean).join(' · ')}\n${text.replace(/^(?=.)/gm, '   ')}`;
    });
    const verdict =
      hits.length === 0 ? 'Nothing was found.' : !relevant && 'Nothing in the library seems relevant. The nearest:';
    const caveat = mode === 'keyword' && 'Searched by keywords alone. `briefdesk doctor` says what the embedder needs.';
    return [verdict, ...shown, caveat].filter(Boolean).join('\n\n');
  },
});

export const libraryCommands: Command[] = [importFiles, search];
