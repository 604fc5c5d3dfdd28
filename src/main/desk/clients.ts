import type { Handlers } from '@shared/calls/call';
import type { clientCalls } from '@shared/calls/clients';
import { registerIn } from '../clients/register';
import type { Parts } from './parts';

export function clientHandlers({ database }: Parts): Handlers<typeof clientCalls> {
  const register = registerIn(database);
  return { list: register.list, open: ({ name }) => register.open(name) };
}
