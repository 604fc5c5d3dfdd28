import messages from '@resources/messages/store.json';
import { faultsFrom } from '@shared/fault';
import { wordingFrom } from '@shared/wording';

export const storeFault = faultsFrom(messages);
export const storeWording = wordingFrom(messages);

/** Whether SQLite found the file itself to be broken, as against busy, full or forbidden. */
export function isDamage(error: unknown): boolean {
  return error instanceof Error && /malformed|file is not a database|unsupported file format/.test(error.message);
}
