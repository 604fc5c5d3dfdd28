import { dueText } from '@shared/due-text';
import { languageSchema } from '@shared/wording';
import { z } from 'zod';
import { type Command, defineCommand, type Session, UsageError } from '../command';
import { inEnglish } from '../english';

const inDays = (days: number) => `${days} day${days === 1 ? '' : 's'}`;
const when = (daysLeft: number) =>
  daysLeft < 0 ? `${inDays(-daysLeft)} overdue` : daysLeft ? `in ${inDays(daysLeft)}` : 'today';

const wholeDays = z
  .string()
  .regex(/^\d{1,5}$/, 'give whole days, such as 7')
  .transform(Number);

/** The client meant, if any. An empty list must not pass for good news when the store is lost or the name mistyped. */
async function clientToList(session: Session): Promise<string | null> {
  const { backups, clients } = session.desk();
  const warn = (text: string) => process.stderr.write(`warning: ${text}\n`);
  if (await backups.damage()) warn('The store was damaged and is empty. Restore a backup before relying on this list.');
  const known = await clients.list();
  const clientId = await session.clientId();
  if (clientId && !known.some(({ id }) => id === clientId))
    warn('No client had that name, so an empty file was begun. Check it against `briefdesk clients list`.');
  return clientId;
}

const due = defineCommand({
  usage: 'due',
  description: 'list what is overdue and coming, visa expiries included, for all clients or for --client',
  options: [
    ['--days <n>', 'look no further ahead than this (default: everything)'],
    ['--calendar <file>', 'also write the list as an .ics calendar'],
    ['--language <en|zh>', 'of the calendar (default: en)'],
  ],
  input: z.object({
    days: wholeDays.optional(),
    calendar: z
      .string()
      .regex(/\.ics$/i, 'name a file that ends in .ics')
      .optional(),
    language: languageSchema.optional(),
  }),
  parse: (_, options) => options,
  async run({ days, calendar, language }, session) {
    const [desk, clientId] = [session.desk(), await clientToList(session)];
    const { items } = await desk.due.list({ days, clientId });
    if (calendar) await desk.due.export({ days, clientId, path: calendar, language });
    return {
      items: items.map(({ client, fileNumber, date, kind, daysLeft, title }) => {
        return { client, date, text: dueText({ kind, title }, 'en'), kind, fileNumber, daysLeft };
      }),
      proposed: (await desk.due.proposed({ clientId })).length,
    };
  },
  print: ({ items, proposed }) =>
    [
      ...items.map(
        ({ date, daysLeft, client, fileNumber, text }) =>
          `${date}  ${when(daysLeft).padEnd(17)}${client} (${fileNumber}): ${text}`,
      ),
      ...(items.length === 0 ? ['Nothing is due.'] : []),
      ...(proposed > 0
        ? [`Deadlines proposed from letters, waiting for a yes: ${proposed}. See \`briefdesk proposed\`.`]
        : []),
    ].join('\n'),
});

const proposed = defineCommand({
  usage: 'proposed',
  description: 'list the deadlines that clients’ letters set, with their words and working, or settle one',
  options: [
    ['--accept <id>', 'save this one in the client’s file'],
    ['--from <day>', 'with --accept: the day that the period runs from, as YYYY-MM-DD'],
    ['--date <day>', 'with --accept: the deadline itself, in place of the one worked out'],
    ['--title <text>', 'with --accept: what is due'],
    ['--dismiss <ids...>', 'say no to these'],
  ],
  input: z.object({
    accept: z.string().optional(),
    dismiss: z.array(z.string()).optional(),
    from: z.iso.date().optional(),
    date: z.iso.date().optional(),
    title: z.string().optional(),
  }),
  parse(_, options) {
    if (!options.accept && (options.from || options.date || options.title))
      throw new UsageError('--from, --date and --title go with --accept.');
    return options;
  },
  async run({ accept, dismiss, ...chosen }, session) {
    const [desk, clientId] = [session.desk(), await clientToList(session)];
    const saved = accept ? await desk.due.accept({ id: accept, clientId, ...chosen }) : undefined;
    if (dismiss) await desk.due.dismiss({ ids: dismiss, clientId });
    return { saved, proposed: inEnglish(await desk.due.proposed({ clientId })) };
  },
  print: ({ saved, proposed }) =>
    [
      ...(saved ? [`Saved for ${saved.date}: ${saved.title}`] : []),
      ...proposed.map(({ id, date, label, document, quote, working, cautions }) =>
        [`${id}  ${date ?? 'no day yet'}  ${label}, ${document}`, `“${quote}”`, working, ...cautions].join('\n  '),
      ),
      ...(proposed.length === 0 ? ['No proposed deadline is waiting.'] : []),
    ].join('\n\n'),
});

export const dueCommands: Command[] = [due, proposed];
