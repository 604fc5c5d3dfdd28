import type { ErasePlan, Erasure } from '@shared/calls/clients';
import { asFault } from '@shared/fault';
import { z } from 'zod';
import { type Command, defineCommand, UsageError } from '../command';

const counts = (counted: Record<string, number>) =>
  Object.entries(counted).map(([what, count]) => `  ${what}: ${count}`);
const listed = (heading: string, lines: string[]) =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];

const LOOKALIKES = 'Other files that may be the same person’s, and are not erased:';

function preview({ client, holdings, mentions, practiceDocuments, lookalikes }: ErasePlan): string {
  const entries = [
    ...mentions.map(({ key, chosen, before, name, after }) => ({ chosen, line: `${key}  ${before}[${name}]${after}` })),
    ...practiceDocuments.map(({ key, chosen, name, path }) => ({
      chosen,
      line: `${key}  the document ${path ?? name}`,
    })),
  ];
  const lines = (chosen: boolean) => entries.filter((entry) => entry.chosen === chosen).map(({ line }) => line);
  return [
    `Erasing ${client} would remove:`,
    ...counts(holdings),
    ...listed('In the practice’s own records, it would black out or remove (--keep KEY spares one):', lines(true)),
    ...listed('It would leave these, which may not be theirs (--also KEY takes one):', lines(false)),
    ...listed(LOOKALIKES, lookalikes),
  ].join('\n');
}

function report({ client, erased, stillNamedIn: { documents, clients }, left }: Erasure): string {
  const { mentions, practiceDocuments, ...owned } = erased;
  return [
    `Erased ${client}.`,
    ...counts(owned),
    mentions > 0 && `Records of the practice in which the name was blacked out: ${mentions}`,
    practiceDocuments > 0 && `Their files removed from the practice’s library: ${practiceDocuments}`,
    documents.length > 0 && `Still named in the practice’s documents: ${documents.join(', ')}`,
    clients.length > 0 && `Still named in the files of: ${clients.join(', ')}`,
    ...listed('Left as they were:', [...left.mentions, ...left.practiceDocuments]),
    ...listed('Conversations that had read one of their files, and keep its words:', left.quotedIn),
    ...listed(LOOKALIKES, left.lookalikes),
  ]
    .filter(Boolean)
    .join('\n');
}

const keys = z.array(z.string()).default([]);

const erase = defineCommand({
  usage: 'erase',
  description: 'remove the client that --client names from the data folder and its automatic backups, for good',
  options: [
    ['--yes', 'confirm that this cannot be undone'],
    ['--preview', 'show what would be removed and blacked out, and change nothing'],
    ['--keep <keys...>', 'spare these entries of the preview'],
    ['--also <keys...>', 'take these doubtful entries of the preview too'],
  ],
  input: z.object({
    client: z.string().optional(),
    fileNumber: z.string().optional(),
    yes: z.boolean().optional(),
    preview: z.boolean().optional(),
    keep: keys,
    also: keys,
  }),
  parse(_, options) {
    if (!options.client && !options.fileNumber)
      throw new UsageError('Say whom to erase: briefdesk erase --client NAME --yes');
    return options;
  },
  async run(
    { client: name, fileNumber, yes, preview: onlyPreview, keep, also },
    session,
  ): Promise<Erasure | ErasePlan> {
    const { clients } = session.desk();
    const finding = clients.findToErase({ name, fileNumber });
    const plan = () => finding.then(clients.planErasure);
    if (onlyPreview) return plan();
    if (!yes) {
      const shown = await plan().then(preview, (error) => asFault(error).message);
      throw new UsageError(`${shown}\nErasing cannot be undone. Add --yes to go ahead; nothing was erased.`);
    }
    const { id } = await finding;
    if (keep.length + also.length > 0) {
      // A mistyped key would black out for good the very words that were to be spared.
      const { mentions, practiceDocuments } = await plan();
      const unknown = [...keep, ...also].find(
        (key) => ![...mentions, ...practiceDocuments].some((entry) => entry.key === key),
      );
      if (unknown)
        throw new UsageError(`The preview has no entry ${unknown}. See it with --preview; nothing was erased.`);
    }
    return clients.erase({ id, keep, also });
  },
  print: (output) => ('erased' in output ? report(output) : preview(output)),
});

export const eraseCommands: Command[] = [erase];
