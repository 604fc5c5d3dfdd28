import { z } from 'zod';
import { type Command, defineCommand } from '../command';

const mcp = defineCommand({
  usage: 'mcp',
  description: 'let another assistant search, read, ask and check, over the Model Context Protocol; it only reads',
  options: [['--allow', 'allow it for this run, though Settings › Privacy does not']],
  input: z.object({
    allow: z.boolean().default(false),
    client: z.string().optional(),
    fileNumber: z.string().optional(),
  }),
  parse: (_, options) => options,
  async run({ allow: allowed, client: name, fileNumber }, session) {
    const desk = session.desk();
    // Even whether someone is a client is not told without leave.
    await desk.sharing.admit({ clientId: null, allowed });
    // Unlike other commands, it makes no client for a name that is new.
    const clientId = name || fileNumber ? (await desk.clients.find({ name, fileNumber })).id : null;
    await desk.sharing.admit({ clientId, allowed });
    await (await import('../mcp-server')).serveMcp(desk, { clientId, allowed }, session.signal);
  },
  print: () => '',
});

export const mcpCommands: Command[] = [mcp];
