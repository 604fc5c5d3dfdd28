import { BlockList, isIP } from 'node:net';

const ownAddresses = new BlockList();
ownAddresses.addSubnet('127.0.0.0', 8);
ownAddresses.addAddress('::1', 'ipv6');
// OLLAMA_HOST is often the address that the server binds to, and connecting to it reaches this machine.
ownAddresses.addAddress('0.0.0.0');
ownAddresses.addAddress('::', 'ipv6');

/** No name but `localhost` is trusted: whoever answers for any other decides where it leads. */
export function isLoopback({ hostname }: URL): boolean {
  const address = hostname.replace(/^\[|\]$/g, '');
  const family = isIP(address);
  return family === 0 ? address === 'localhost' : ownAddresses.check(address, family === 6 ? 'ipv6' : 'ipv4');
}

/** An address less its path and any password; a bare host name stays as it is. */
export const hostOf = (address: string) => (URL.canParse(address) && new URL(address).host) || address;

export const unlessHere = (address: string) => (isLoopback(new URL(address)) ? undefined : address);
