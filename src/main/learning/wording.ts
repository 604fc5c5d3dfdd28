import messages from '@resources/messages/learning.json';
import { faultsFrom } from '@shared/fault';
import { wordingFrom } from '@shared/wording';

export const say = wordingFrom(messages);
export const fault = faultsFrom(messages);
