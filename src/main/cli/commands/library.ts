import { z } from 'zod';
import { type Command, defineCommand } from '../command';

const setup = defineCommand({
  usage: 'setup',
  description: 'fetch the built-in embedder, once for all of this user’s data folders',
  options: [
    ['--from <dir>', 'take the model from a folder'],
    ['--force', 'fetch the default model again, in place of the one that is there'],
  ],
  input: z.object({ from: z.string().min(1).optional(), force: z.boolean().optional() }),
  parse: (_, options) => options,
  run: (input, session) => session.desk().library.setUpEmbedder(input),
  print: ({ embedder }) => `The embedder is ready: ${embedder}`,
});

export const libraryCommands: Command[] = [setup];
