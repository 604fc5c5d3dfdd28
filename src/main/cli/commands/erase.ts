import type { Erasure } from '@shared/calls/clients';
import { z } from 'zod';
import { type Command, defineCommand, UsageError } from '../command';

function report({ client, erased, stillNamedIn: { documents, clients } }: Erasure): string {
  const { mentions, ...owned } = erased;
  return [
    `Erased ${client}.`,
    ...Object.entries(owned).map(([what, count]) => `  ${what}: ${count}`),
    mentions > 0 && `Records of the practice in which the name was blacked out: ${mentions}`,
    documents.length > 0 && `Still named in the practice’s documents: ${documents.join(', ')}`,
    clients.length > 0 && `Still named in the files of: ${clients.join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

const erase = defineCommand({
  usage: 'erase',
  description: 'remove the client that --client names from the data folder and its automatic backups, for good',
  options: [['--yes', 'confirm that this cannot be undone']],
  input: z.object({ name: z.string() }),
  parse(_, { client, yes }) {
    if (!client) throw new UsageError('Say whom to erase: briefdesk erase --client NAME --yes');
    if (!yes) throw new UsageError('Erasing cannot be undone. Add --yes to go ahead; nothing was erased.');
    return { name: client };
  },
  async run({ name }, session) {
    const { clients } = session.desk();
    await clients.finishErasures();
    return clients.erase(await clients.find({ name }));
  },
  print: report,
});

export const eraseCommands: Command[] = [erase];
