import { z } from 'zod';
import { type Command, defineCommand } from '../command';

const setup = defineCommand({
  usage: 'setup',
  description: 'fetch the built-in models for search and for checking, once for all of this user’s data folders',
  options: [
    ['--from <dir>', 'download nothing: take a model from its folder, or both from a folder that holds theirs'],
    ['--force', 'fetch the default models again, in place of those that are there'],
  ],
  input: z.object({ from: z.string().min(1).optional(), force: z.boolean().optional() }),
  parse: (_, options) => options,
  async run({ from, force }, session) {
    const { library, checks } = session.desk();
    const folders = from ? await checks.modelsIn({ path: from }) : undefined;
    const embedder =
      !folders || folders.embedder
        ? (await library.setUpEmbedder({ from: folders?.embedder, force })).embedder
        : undefined;
    const checker =
      !folders || folders.entailment ? await checks.setUp({ from: folders?.entailment, force }) : await checks.status();
    return { embedder, checker: checker.name };
  },
  print: ({ embedder, checker }) =>
    [
      embedder && `The embedder is ready: ${embedder}`,
      checker ? `The checking model is ready: ${checker}` : 'The checking model is not set up.',
    ]
      .filter(Boolean)
      .join('\n'),
});

export const setupCommands: Command[] = [setup];
