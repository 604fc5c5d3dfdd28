import { MODEL_REF_FORMS } from '@shared/providers';
import { Command as Program } from 'commander';
import { version } from '../../../package.json';
import type { Command } from './command';
import { commands } from './commands';
import { execute } from './execute';

const commonOptions: [string, string][] = [
  ['--data <dir>', 'the data folder (default: BRIEFDESK_DATA, else the window’s)'],
  ['--json', 'print JSON'],
  ['--batch', 'read one JSON object a line from standard input, and write one a line'],
  ['--model <model>', MODEL_REF_FORMS],
  ['--client <name>', 'work in this client’s file'],
  ['--file-number <number>', 'choose the client by file number, as between namesakes'],
];

/** The group that a command such as `experience import` goes under, and the rest of its usage. */
function placeOf(program: Program, usage: string): [Program, string] {
  const [, group, rest] = usage.match(/^(\w+) (\w.*)$/) ?? [];
  if (!group || !rest) return [program, usage];
  return [
    program.commands.find((known) => known.name() === group) ??
      program.command(group).description(`work with ${group}`),
    rest,
  ];
}

function register(program: Program, command: Command): void {
  const [parent, usage] = placeOf(program, command.usage);
  const entry = parent.command(usage).description(command.description);
  for (const [flags, help, how] of [...(command.options ?? []), ...commonOptions]) {
    if (how?.repeated) entry.option(flags, help, (value, earlier: string[] = []) => [...earlier, value]);
    else entry.option(flags, help);
  }
  entry.action(async () => process.exit(await execute(command, entry.args, entry.opts())));
}

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', () => process.exit(0));

const program = new Program('briefdesk')
  .description('Short, cited answers from your own documents. With no command, opens the window.')
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
for (const command of commands) register(program, command);
await program.parseAsync();
