import messages from '@resources/messages/faults.json';
import { z } from 'zod';
import { type Blanks, type Wording, wordingFrom, wordingSchema } from './wording';

export const faultReportSchema = z.object({ code: z.string(), wording: wordingSchema });
export type FaultReport = z.infer<typeof faultReportSchema>;

/** A failure that a person can act on: its wording names the cause and the way out. */
export class Fault extends Error {
  constructor(
    readonly code: string,
    readonly wording: Wording,
    options?: ErrorOptions,
  ) {
    super(wording.en, options);
  }
}

/** Turns a catalogue from `resources/messages` into a maker of faults, with the key as the code. */
export function faultsFrom<Key extends string>(catalogue: Record<Key, Wording>) {
  const say = wordingFrom(catalogue);
  return (code: Key, blanks?: Blanks, cause?: unknown) => new Fault(code, say(code, blanks), { cause });
}

const fault = faultsFrom(messages);

const systemFaults: [RegExp, keyof typeof messages][] = [
  [/ENOSPC|EDQUOT|SQLITE_FULL|No space left|disk is full/i, 'disk-full'],
  [/EROFS|EACCES|EPERM|SQLITE_READONLY|readonly database|Read-only file system/i, 'read-only'],
  [/ERR_DLOPEN_FAILED/, 'native-missing'],
  [/EBUSY/, 'in-use'],
  [/database disk image is malformed|file is not a database/i, 'store-damaged'],
  [/SQLITE_BUSY|database is locked/i, 'busy'],
];

/** Anything thrown, as something that can be shown. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (error instanceof z.ZodError) {
    const problems = error.issues.slice(0, 3).map(({ path, message }) => [path.join('.'), message].filter(Boolean));
    return fault('invalid-input', { detail: problems.map((parts) => parts.join(': ')).join('; ') }, error);
  }
  const detail = error instanceof Error ? error.message : String(error);
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const known = systemFaults.find(([pattern]) => pattern.test(`${code} ${detail}`));
  return fault(known?.[1] ?? 'unexpected', { detail }, error);
}

export function reportOf(error: unknown): FaultReport {
  const { code, wording } = asFault(error);
  return { code, wording };
}
