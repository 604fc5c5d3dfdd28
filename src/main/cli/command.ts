import type { z } from 'zod';
import type { Desk } from '../desk';

export class UsageError extends Error {}

export interface Session {
  /** Opens the data folder on first use. */
  desk(): Desk;
  /** The client that `--client` names, made if it is new; null for the practice. */
  clientId(): Promise<string | null>;
  /** The options as typed, for a command to validate its own. */
  options: Record<string, unknown>;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
}

export interface Command<Input = unknown, Output = unknown> {
  /** Such as `search [query...]`, or `experience import <dir>` for a subcommand. */
  usage: string;
  description: string;
  /** Flags and their help, beside those that every command takes. */
  options?: [flags: string, help: string, how?: { repeated: true }][];
  /** Validates what `parse` returns, and each line of a batch. */
  input: z.ZodType<Input>;
  batch?: boolean;
  /** Makes the input from the command line. An input that does not validate is wrong usage. */
  parse(args: string[], options: Record<string, unknown>): unknown;
  run(input: Input, session: Session): Promise<Output>;
  /** The output for a person; `--json` prints it as it is. */
  print(output: Output): string;
  /** A cause, when the output is printed but the command still failed. */
  failure?(output: Output): string | undefined;
}

export function defineCommand<Input, Output>(command: Command<Input, Output>): Command<Input, Output> {
  return command;
}

const MAX_INPUT_BYTES = 10_000_000;

export async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > MAX_INPUT_BYTES)
      throw new UsageError('Standard input is over the limit of 10 MB. Send less at a time.');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
