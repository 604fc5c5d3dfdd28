import messages from '@resources/messages/backups.json';
import { faultsFrom } from '@shared/fault';
import { wordingFrom } from '@shared/wording';

export const backupFault = faultsFrom(messages);
export const backupWording = wordingFrom(messages);
