import { createInterface } from 'node:readline';
import { asFault } from '@shared/fault';
import { z } from 'zod';
import { type Command, type Session, UsageError } from './command';
import { commonOptionsSchema, openSession } from './session';

function writeLine(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, () => resolve()));
}

// A terminal would obey an escape sequence that came from a document or a model.
const asPlainText = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '');

function validUsage<Shape>(schema: z.ZodType<Shape>, given: unknown): Shape {
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw new UsageError(asFault(parsed.error).message);
  return parsed.data;
}

async function runBatch(command: Command, session: Session): Promise<void> {
  if (!command.batch) throw new UsageError('This command has no --batch mode.');
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (session.signal.aborted) break;
    if (!line.trim()) continue;
    const result = await answerLine(line.trim(), command, session);
    await writeLine(JSON.stringify(result));
  }
}

async function answerLine(line: string, command: Command, session: Session): Promise<unknown> {
  let given: unknown;
  try {
    given = JSON.parse(line);
  } catch {
    return { error: 'The line is not JSON. Give one JSON object a line.' };
  }
  try {
    return await command.run(command.input.parse(given), session);
  } catch (error) {
    return { error: asFault(error).message };
  }
}

/** Runs a command and returns its exit status. */
export async function execute(command: Command, args: string[], typed: unknown): Promise<number> {
  let session: ReturnType<typeof openSession> | undefined;
  try {
    const options = validUsage(commonOptionsSchema, typed);
    session = openSession(options);
    if (options.batch) return await runBatch(command, session).then(() => 0);
    const output = await command.run(validUsage(command.input, await command.parse(args, options)), session);
    await writeLine(options.json ? JSON.stringify(output) : asPlainText(command.print(output)));
    const failure = command.failure?.(output);
    if (failure) process.stderr.write(`${asPlainText(failure)}\n`);
    return failure ? 1 : 0;
  } catch (error) {
    const wrongUsage = error instanceof UsageError || error instanceof z.ZodError;
    process.stderr.write(`${asPlainText(error instanceof UsageError ? error.message : asFault(error).message)}\n`);
    return wrongUsage ? 2 : 1;
  } finally {
    await session?.close();
  }
}
