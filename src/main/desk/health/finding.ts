import messages from '@resources/messages/health.json';
import type { Finding } from '@shared/calls/health';
import type { FaultReport } from '@shared/fault';
import { type Blanks, wordingFrom } from '@shared/wording';

type Key = keyof typeof messages;
type Ailment = { [Name in Key]: `${Name}-remedy` extends Key ? Name : never }[Key];

const say = wordingFrom(messages);

export const well = (key: Key, blanks?: Blanks): Finding => ({ status: 'ok', detail: say(key, blanks) });

export const ailing = (status: 'warn' | 'fail', key: Ailment, blanks?: Blanks): Finding => ({
  status,
  detail: say(key, blanks),
  remedy: say(`${key}-remedy`, blanks),
});

/** A fault's own wording ends with the way out, so it serves as the remedy. */
export const faulty = (status: 'warn' | 'fail', key: Key, fault: FaultReport, blanks?: Blanks): Finding => ({
  status,
  detail: say(key, blanks),
  remedy: fault.wording,
});
